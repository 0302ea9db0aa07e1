package robots

// A Dialect is one way of reading a robots.txt.
type Dialect uint8

const (
	// Google reads as Google's open-source parser does, typos included.
	Google Dialect = iota
	// RFC9309 reads as the standard of 2022 says.
	RFC9309
	// Original1994 reads as the first standard says: no Allow and no wildcards.
	Original1994

	dialectCount = iota
)

// String returns "google", "rfc9309" or "1994".
func (d Dialect) String() string {
	return nameOf(d, "google", "rfc9309", "1994")
}

// known folds undeclared values into the standard, so that they index nothing out of range.
func (d Dialect) known() Dialect {
	if d >= dialectCount {
		return RFC9309
	}
	return d
}

func nameOf[T ~uint8](value T, names ...string) string {
	if int(value) >= len(names) {
		return "unknown"
	}
	return names[value]
}
