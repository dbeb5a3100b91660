package components

const registryErrors = "containerd/containerd core/remotes/docker; distribution/distribution registry/api/errcode; moby/moby distribution/errors.go"

// What registries say to a pull, through the container runtime. No pattern matches a part of an image's name.
var (
	// PullDenied leaves out a bare 403, which a proxy gives too.
	PullDenied = message(registryErrors,
		`401 Unauthorized`, `status( code)?:? 401\b`, `(^|: )(unauthorized|denied)(: |$)`,
		`pull access denied`, `no basic auth credentials`, `authentication required`, `requested access to the resource is denied`)
	// PullNeedsNoLogin is a missing tag or a rate limit, which some registries word as a denial.
	PullNeedsNoLogin = message(registryErrors, `manifest unknown`, `\snot found`, `toomanyrequests: `, `too many requests`, `rate (limit|exceeded)`)
)
