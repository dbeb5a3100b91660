package change

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/util/intstr"
)

// Pace is how many nodes an Upgrade replaces at a time.
type Pace struct {
	// Surge nodes get their successors before their drains, and Unavailable ones after. Each is a number or a percentage.
	Surge, Unavailable intstr.IntOrString
	// Rounds stops the upgrade after so many batches. 0 means that it goes on to the end.
	Rounds int
}

// For works the percentages out as Kubernetes does for a Deployment, except that some node always goes.
func (p Pace) For(nodes int) (surge, unavailable int, err error) {
	surge, surgeErr := intstr.GetScaledValueFromIntOrPercent(&p.Surge, nodes, true)
	unavailable, err = intstr.GetScaledValueFromIntOrPercent(&p.Unavailable, nodes, false)
	if cmp.Or(surgeErr, err) != nil || surge < 0 || unavailable < 0 {
		return 0, 0, errors.New("--surge and --unavailable each take a number of nodes, or a percentage such as 25%")
	}
	if surge == 0 {
		unavailable = max(1, unavailable)
	}
	return min(surge, nodes), min(unavailable, nodes), nil
}

// readUpgrade has GKE's defaults: a surge of 1, and none unavailable.
func readUpgrade(c *Change, p *phrase) error {
	c.Pace = Pace{Surge: intstr.Parse(cmp.Or(p.surge, "1")), Unavailable: intstr.Parse(cmp.Or(p.unavailable, "0"))}
	isZero := func(value intstr.IntOrString) bool { return value.String() == "0" || value.String() == "0%" }
	if p.unavailable != "" && isZero(c.Pace.Surge) && isZero(c.Pace.Unavailable) {
		return fmt.Errorf("with --surge %s and --unavailable %s no node could ever go", p.surge, p.unavailable)
	}
	_, _, err := c.Pace.For(1)
	return err
}
