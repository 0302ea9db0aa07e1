// Command bench measures the Go package beside temoto/robotstxt. run.sh runs it.
package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/robotsplayground/robots-playground/robots"
	"github.com/temoto/robotstxt"
)

func main() {
	folder := flag.String("write", "", "write the workloads into this `folder`, and measure nothing")
	flag.Parse()
	all := workloads()
	if *folder != "" {
		data, err := json.Marshal(all)
		if err == nil {
			err = os.WriteFile(filepath.Join(*folder, "workloads.json"), data, 0o644)
		}
		if err != nil {
			log.Fatal(err)
		}
		return
	}
	fmt.Println("\nGo: parse, then check 20,000 paths")
	for _, w := range all {
		besidePeer(w)
	}
	compareCost(all[1])
	hostileInputs()
}

// median runs work for about a second, and at least five times.
func median(work func()) time.Duration {
	var times []time.Duration
	for began := time.Now(); len(times) < 5 || time.Since(began) < time.Second; {
		runtime.GC()
		start := time.Now()
		work()
		times = append(times, time.Since(start))
	}
	slices.Sort(times)
	return times[len(times)/2]
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%8.2f ms", d.Seconds()*1000) }

func checkAll(source []byte, paths []string, allowed []bool) {
	m := robots.Parse(source).Matcher(crawler)
	for i, path := range paths {
		allowed[i] = m.Check(path).Verdict == robots.Allowed
	}
}

func besidePeer(w workload) {
	paths, allowed := w.Paths[:checkedURLs], make([]bool, checkedURLs)
	ours := median(func() { checkAll(w.Source, paths, allowed) })
	if !slices.Equal(allowed, w.Allowed) {
		log.Fatalf("%s: our verdicts differ from the reference", w.Name)
	}
	peer := median(func() {
		data, err := robotstxt.FromBytes(w.Source)
		if err != nil {
			log.Fatalf("%s: temoto/robotstxt: %v", w.Name, err)
		}
		group := data.FindGroup(crawler.Tokens[0])
		for i, path := range paths {
			allowed[i] = group.Test(path)
		}
	})
	fmt.Printf("  %-42s ours %s   temoto/robotstxt %s   %4.0f×\n", w.Name, milliseconds(ours), milliseconds(peer), float64(peer)/float64(ours))
}

func compareCost(w workload) {
	allowed := make([]bool, 50_000)
	checking := median(func() { checkAll(w.Source, w.Paths[:len(allowed)], allowed) })
	file := robots.Parse(w.Source)
	rules := file.Matcher(crawler).Rules()
	line := rules[len(rules)/2].Line
	fmt.Printf("\nCompare on %s, against checking 50,000 paths (%s)\n", w.Name, strings.TrimSpace(milliseconds(checking)))
	for _, edit := range []robots.Edit{
		{Line: line, Delete: 1},
		{Line: line, Insert: []string{"Disallow: /*?colour="}},
		{Line: line, Insert: []string{"Allow: /*/reviews/*.html$"}},
		{Line: line, Insert: []string{"Disallow: /new/"}},
	} {
		edited := file.Apply([]robots.Edit{edit})
		var outcome robots.Outcome
		cost := median(func() { outcome = robots.Compare(robots.Parse(w.Source), robots.Parse(edited), crawler).Outcome })
		fmt.Printf("  delete %d, insert %-28q %-9s %s   %.2f×\n", edit.Delete, strings.Join(edit.Insert, ""), outcome, milliseconds(cost), float64(cost)/float64(checking))
	}
}

func hostileInputs() {
	var wildcards strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&wildcards, "Disallow: /*a*%x*b\n", i)
	}
	long := "/" + strings.Repeat("a", 64<<10-1)
	fmt.Println("\nHostile input: parse, then check one path of 64 KB")
	for _, input := range [][2]string{
		{"30 rules of 8,000 *", strings.Repeat("Disallow: /"+strings.Repeat("*a", 8000)+"b\n", 30)},
		{"20,000 wildcard rules", wildcards.String()},
		{"a line of 500 KiB", "Disallow: /" + strings.Repeat("*a", fileLimit/2)},
	} {
		source := []byte("User-agent: *\n" + input[1])
		fmt.Printf("  %-24s %s\n", input[0], milliseconds(median(func() { checkAll(source, []string{long}, []bool{false}) })))
	}
}
