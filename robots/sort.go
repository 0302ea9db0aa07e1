package robots

import "sort"

// sortBy stands in for slices.SortFunc, which adds 6 KB to the download for each type that it sorts.
func sortBy[T any](items []T, less func(a, b T) bool) {
	sort.Slice(items, func(i, j int) bool { return less(items[i], items[j]) })
}
