package robots

// squash keeps the letters and digits of a name, in lower case.
func squash(name string) string {
	var out []byte
	for i := range len(name) {
		if isAlnum(name[i]) {
			out = append(out, lowerByte(name[i]))
		}
	}
	return string(out)
}

// distance counts the slips between two names, up to limit: a letter added,
// dropped or changed, or two letters swapped.
func distance(a, b string, limit int) int {
	shared := commonPrefixLength(a, b)
	a, b = a[shared:], b[shared:]
	if gap := max(len(a)-len(b), len(b)-len(a)); a == "" || b == "" || gap >= limit || limit == 1 {
		if a != "" && b != "" {
			return limit
		}
		return min(gap, limit)
	}
	least := min(distance(a[1:], b, limit-1), distance(a, b[1:], limit-1), distance(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		least = min(least, distance(a[2:], b[2:], limit-1))
	}
	return least + 1
}
