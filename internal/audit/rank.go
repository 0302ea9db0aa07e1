package audit

import "sort"

// rank orders the findings of all hosts. Between equals the alphabet decides, so that it does not matter which is open.
func (r *Report) rank() {
	var all []*Finding
	for _, host := range r.Hosts {
		for i := range host.Findings {
			all = append(all, &host.Findings[i])
		}
	}
	sort.Slice(all, func(i, j int) bool {
		// A key begins with the origin.
		return all[i].isGraverThan(all[j]) || !all[j].isGraverThan(all[i]) && all[i].Key < all[j].Key
	})
	for place, f := range all {
		f.Rank = place
	}
}
