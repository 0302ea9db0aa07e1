package audit

import "github.com/robotsplayground/robots-playground/internal/phrase"

const (
	// smallShare of all visits is what any rule that blocks junk catches too.
	smallShare = 0.005
	// fewestPages is the least number of URLs that can stand for a site.
	fewestPages = 20
)

// hostSums are those of one host, by kind and then by line.
type hostSums []Sum

func (sums hostSums) total(kind Kind) (total Sum) {
	for _, sum := range sums {
		if sum.Kind == kind {
			total.Count, total.Visits = total.Count+sum.Count, total.Visits+sum.Visits
		}
	}
	return total
}

func (fs *findings) addSums(sums hostSums, e *Evidence) {
	for _, sum := range sums {
		switch {
		case sum.Kind >= urlChecked || sum.Line == 0 && sum.Kind != reportedAllowed:
		case sum.Kind == visitsBlocked && (float64(sum.Visits) <= smallShare*float64(e.Visits) || fs.find("site-blocked", sum.Line) != nil):
		case sum.Kind == visitsBlocked:
			unit := clickNoun
			if e.CountsSessions {
				unit = sessionNoun
			}
			f := fs.addSum(sum)
			f.Message, f.visits = fs.say(saysVisits, sum.Line, unit.Of(sum.Visits)), sum.Visits
		default:
			fs.addSum(sum)
		}
	}
	fs.joinNoindex()
	fs.addMostBlocked(sums)
}

func (fs *findings) addSum(sum Sum) *Finding {
	facts := &kinds[sum.Kind]
	f := fs.add(sum.Kind, sum.Line, sum.Count, fs.say(facts.says, sum.Line, facts.counts.Of(sum.Count)))
	f.Sights, f.Example = []Sight{sum.Sight}, sum.Example
	switch {
	case sum.Kind == previewBlocked:
		f.Crawler = fetchers["preview"]
	case sum.Kind == videoBlocked:
		f.Crawler = fetchers["video"]
	case sum.Kind == faviconBlocked, sum.Kind == imagesBlocked && fs.site.MatcherFor(f.Crawler).Check(sum.Example).Line != sum.Line:
		f.Crawler = fetchers["image"]
	}
	return f
}

// joinNoindex makes one finding of them, since cleaning up parameters gives many rules this same side effect.
func (fs *findings) joinNoindex() {
	var joined *Finding
	kept := fs.all[:0]
	for _, f := range fs.all {
		switch {
		case f.kind == noindexUnseen && joined != nil:
			joined.Line, joined.Rule, joined.Key, joined.Count, joined.Sights = 0, "", "", joined.Count+f.Count, append(joined.Sights, f.Sights...)
			joined.Message = fs.say(saysSeveralBlock, noindexNoun.Of(joined.Count))
		case f.kind == noindexUnseen:
			kept = append(kept, f)
			joined = &kept[len(kept)-1]
		default:
			kept = append(kept, f)
		}
	}
	fs.all = kept
}

func (fs *findings) addMostBlocked(sums hostSums) {
	all, blocked := sums.total(pageChecked).Count, sums.total(pageBlocked).Count
	if all < fewestPages || 2*blocked <= all || fs.site.engines()[0].extent == closed {
		return
	}
	var worst Sum
	var sights []Sight
	for _, sum := range sums {
		if sum.Kind != pageBlocked {
			continue
		}
		if sights = append(sights, sum.Sight); sum.Count > worst.Count {
			worst = sum
		}
	}
	f := fs.add(mostBlocked, worst.Line, blocked, fs.say(saysMostBlocked, phrase.Number(fs.language, blocked), urlNoun.Of(all)))
	f.Sights, f.Example = sights, worst.Example
}
