package prose

import "testing"

func TestATypoIsToldFromAnotherName(t *testing.T) {
	for _, pair := range [][2]string{{"sssd", "ssd"}, {"bacth", "batch"}, {"dedicatd", "dedicated"}, {"Batch", "batch"}, {"disk_type", "disktype"}, {"workers", "worker"}, {"wset-1a", "west-1a"}} {
		if !IsTypo(pair[0], pair[1]) {
			t.Errorf("%s is a typo of %s", pair[0], pair[1])
		}
	}
	for _, pair := range [][2]string{
		{"batch", "batch"}, {"tenant-a", "tenant-b"}, {"teama", "teamb"}, {"prod", "preprod"}, {"dev", "prod"}, {"staging", "staging2"},
		{"m5.large", "c5.large"}, {"m6i", "m6g"}, {"a100", "h100"}, {"nvidia-a10", "nvidia-a100"}, {"amd64", "arm64"}, {"cpu", "gpu"}, {"ssd", "hdd"}, {"eu-west-1a", "eu-west-1b"}, {"", "a"},
	} {
		if IsTypo(pair[0], pair[1]) || IsTypo(pair[1], pair[0]) {
			t.Errorf("%s and %s are two names", pair[0], pair[1])
		}
	}
}
