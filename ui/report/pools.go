package report

import (
	"fmt"
	"strings"

	"github.com/whynode-tui/whynode/model"
	"github.com/whynode-tui/whynode/model/autoscale"
	"github.com/whynode-tui/whynode/model/prose"
	"github.com/whynode-tui/whynode/ui/text"
)

var poolStatuses = map[model.PoolAnswer]model.Status{model.PoolCan: model.Pass, model.PoolMay: model.Unknown, model.PoolUnknown: model.Unknown, model.PoolCannot: model.Fail}

// poolMark is the sign and the word for a pool's answer.
func poolMark(answer model.PoolAnswer) text.Line {
	status := poolStatuses[answer]
	return text.Join(Mark(status), Tone(status).F(" %s", answer))
}

// PoolInBrief is a pool's verdict where no question stands above it.
func PoolInBrief(v model.PoolVerdict) text.Line {
	tone := Tone(poolStatuses[v.Answer])
	switch v.Answer {
	case model.PoolCannot:
		if _, isUnwanted := v.Reason.(autoscale.Mismatch); isUnwanted { // It is as far beside the point as a node that the pod does not select.
			return text.Muted.F("✗ %s", v.Reason.Topic())
		}
		return text.Join(Mark(model.Fail), tone.F(" %s", v.Reason.Topic()))
	case model.PoolUnknown:
		return poolMark(v.Answer)
	default:
		return text.Join(poolMark(v.Answer), tone.Of(" add a node"))
	}
}

// poolLines has each NodePool's verdict in full, after a blank line.
func poolLines(d *model.Decision, width int) []text.Line {
	if d.Pools == nil {
		return nil
	}
	const most = 5
	lines := []text.Line{nil, text.Strong.Of("Can a NodePool add a node?")}
	for _, v := range d.Pools[:min(len(d.Pools), most)] {
		lines = append(lines, text.Hang(poolMark(v.Answer).Fit(len("x unknown ")), text.Plain.F("%s: %s", v.Name, v.Reason.Detail()), width)...)
	}
	if len(d.Pools) > most {
		lines = append(lines, andMore("%d more; -o json lists them all", len(d.Pools)-most))
	}
	return lines
}

// poolsInBrief is for the funnel's last row: "1 can add a node, 2 cannot", with the reason of the nearest.
func poolsInBrief(pools []model.PoolVerdict) text.Line {
	counts := model.Map(model.GroupBy(pools, func(v model.PoolVerdict) model.PoolAnswer { return v.Answer }), func(alike []model.PoolVerdict) text.Line {
		return Tone(poolStatuses[alike[0].Answer]).F("%d %s", len(alike), alike[0].Answer)
	})
	if nearest := pools[0].Answer; nearest == model.PoolCannot {
		counts[0] = Tone(model.Fail).Of("none can add a node")
	} else if nearest != model.PoolUnknown {
		counts[0] = text.Join(counts[0], Tone(poolStatuses[nearest]).Of(" add a node"))
	}
	return text.Join(text.JoinWith(text.Muted.Of(", "), counts...), text.Plain.F("  %s: %s", pools[0].Name, pools[0].Reason.Topic()))
}

// PoolOutlook is a sentence on whether Karpenter would add a node for a pod, or empty on a cluster without it.
func PoolOutlook(d *model.Decision) string {
	if d.Pools == nil {
		return ""
	}
	nearest := d.Pools[0]
	format := map[model.PoolAnswer]string{
		model.PoolCan:     "NodePool %s would add a node: %s",
		model.PoolMay:     "NodePool %s may add a node: %s",
		model.PoolUnknown: "Whether NodePool %s would add a node is not known: %s",
		model.PoolCannot:  "No NodePool would add a node. For %s, %s",
	}[nearest.Answer]
	return prose.Sentence(fmt.Sprintf(format, nearest.Name, nearest.Reason.Detail()))
}

// ObstacleInForecast is why a pod would get none of today's nodes, and whether a pool would add one.
func ObstacleInForecast(d *model.Decision) string {
	return strings.TrimSpace(d.Because + " " + PoolOutlook(d))
}
