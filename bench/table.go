package main

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strconv"
	"strings"
)

const (
	docPath    = "docs/performance.md"
	tableStart = "<!-- bench: start -->\n"
	tableEnd   = "<!-- bench: end -->\n"
)

// row is one line of the table. bench/js/main.js prints its own as JSON.
type row struct {
	Work     string   `json:"work"`
	Baseline string   `json:"baseline"`
	Ours     float64  `json:"ours"`
	Base     *float64 `json:"base"`
	Unit     string   `json:"unit"`
	Target   string   `json:"target"`
	Holds    *bool    `json:"holds"`
	// pairedRatio is 0 unless the row comes from compare.
	pairedRatio float64
}

func (r row) ratio() float64 { return cmp.Or(r.pairedRatio, r.Ours / *r.Base) }

func figure(work string, value float64, unit string) row {
	return row{Work: work, Ours: value, Unit: unit}
}

func (r row) beside(baseline string, value float64) row {
	r.Baseline, r.Base = baseline, &value
	return r
}

func (r row) want(target string, holds bool) row {
	r.Target, r.Holds = target, &holds
	return r
}

// atMost sets a target for the ratio to the baseline.
func (r row) atMost(ratio float64) row {
	return r.want(fmt.Sprintf("at most %.3gx", ratio), r.ratio() <= ratio)
}

// digits keeps three significant digits, and every digit of a larger number.
func digits(value float64) string {
	if value == math.Trunc(value) {
		return strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strconv.FormatFloat(value, 'f', max(0, 2-int(math.Floor(math.Log10(math.Abs(value))))), 64)
}

func table(rows []row) string {
	var text strings.Builder
	text.WriteString("| Work | Ours | Baseline | Its figure | Ratio | Target | Holds |\n| --- | ---: | --- | ---: | ---: | --- | --- |\n")
	for _, r := range rows {
		var base, ratio, holds string
		if r.Base != nil {
			base = digits(*r.Base) + " " + r.Unit
			if *r.Base != 0 {
				ratio = digits(r.ratio()) + "x"
			}
		}
		if r.Holds != nil {
			holds = map[bool]string{true: "yes", false: "**no**"}[*r.Holds]
		}
		fmt.Fprintf(&text, "| %s | %s %s | %s | %s | %s | %s | %s |\n", r.Work, digits(r.Ours), r.Unit, r.Baseline, base, ratio, r.Target, holds)
	}
	return text.String()
}

// missedTargets names each row whose target does not hold, or is nil.
func missedTargets(rows []row) (err error) {
	for _, r := range rows {
		if r.Holds != nil && !*r.Holds {
			err = errors.Join(err, fmt.Errorf("missed %q: %s", r.Target, r.Work))
		}
	}
	return err
}

// machine names the hardware and the tools, as far as it can find them out.
func machine() string {
	processor := "an unnamed processor"
	info, _ := os.ReadFile("/proc/cpuinfo")
	if match := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); match != nil {
		processor = string(match[1])
	}
	text := fmt.Sprintf("Measured on %d cores of %s, %s/%s, with %s", runtime.NumCPU(), processor, runtime.GOOS, runtime.GOARCH, runtime.Version())
	if version, err := exec.Command("node", "--version").Output(); err == nil {
		text += " and Node " + strings.TrimSpace(string(version))
	}
	return text + "."
}

// rewrite replaces what lies between a page's two markers.
func rewrite(path, text string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	before, rest, _ := strings.Cut(string(page), tableStart)
	_, after, found := strings.Cut(rest, tableEnd)
	if !found {
		return fmt.Errorf("%s needs the line %q and, after it, %q", path, tableStart, tableEnd)
	}
	return os.WriteFile(path, []byte(before+tableStart+text+tableEnd+after), 0o644)
}
