package platformtest

import "cindercrown/core/profile"

// Profile returns a profile of count runs, with ids and times from first on.
func Profile(first, count int) profile.Profile {
	runs := make([]profile.Record, count)
	for i := range runs {
		n := first + i
		runs[i] = profile.Record{ID: uint64(n), Time: int64(n), Class: "class/wanderer", Floor: 1 + n%9/3, Wave: 1 + n%9, Level: 1}
	}
	var p profile.Profile
	p.Add(runs...)
	return p
}
