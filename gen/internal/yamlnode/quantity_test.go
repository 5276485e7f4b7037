package yamlnode

import (
	"math"
	"strings"
	"testing"
)

func quantityOf(text, home string) (float64, string) {
	return Parse("test.yaml", []byte("value: "+text), &Errors{}).Entries()[0].Value.Quantity(home)
}

func TestConversionsRoundOnce(t *testing.T) {
	for _, c := range []struct {
		home  string
		want  float64
		texts string
	}{
		{"kg", 1060, "1060|1060kg|1,060 kg|1,060kg|1 060 kg|1\u202f060\u00a0kg|1'060 KG|1,060.0 kg|1.06 t|1,060,000 g"},
		{"kg", 453.59237, "1000 lb|1,000 lbs."},
		{"m", 2.31, "2310 mm|2,310 mm|231cm|2.31 m"},
		{"m", 0.3048, `12 in|12"|12 in.|1 ft`},
		{"m^2", 0.9290304, "10 ft^2|10 ft²|10 sq. ft.|10 ft2"},
		{"m/s", 25, "90 km/h|90kph|90 KMH"},
		{"km/h", 96.56064, "60 mph|60 m.p.h."},
		{"Nm", 205, "205 Nm|205 N·m|205 N m|205 N-m|205nm"},
		{"Nm", 1355.8179483314004, "1000 lb-ft|1,000 lb.-ft.|1000 lb ft|1000 ft·lbf|1000 ft-lbs|1000lb/ft|1000 lb–ft"},
		{"W", 135000, "135 kW|135,000 W"},
		{"W", 74569.987158227022, "100 hp|100 bhp|100 HP"},
		{"W", 73549.875, "100 PS|100 cv"},
		{"rpm", 7500, "7,500 rpm|7500 r/min|7500/min|7500 1/min"},
		{"deg", 180 / math.Pi, "1 rad"},
		{"deg", 30, "30°|30 degrees"},
		{"share", 0.07, "7%|7 %|7 percent"},
		{"", 2.866, `2.866:1|2.866:1.00|"2.866 : 1"`},
		{"", -3.2, "-3.2:1"},
		{"ratio", 1.4, "1.4:1"},
		{"share", 0.25, "1/4"},
		{"1/s", 2, "2/s|2 1/s"},
		{"s", 1.0 / 120, "1/120|1/120 s"},
	} {
		for _, text := range strings.Split(c.texts, "|") {
			if got, problem := quantityOf(text, c.home); got != c.want || problem != "" {
				t.Errorf("%s is %v %s (%s), want %v", text, got, c.home, problem, c.want)
			}
		}
	}
}

func TestThousandsSurviveBrackets(t *testing.T) {
	var errs Errors
	entries := Parse("test.yaml", []byte("{mass: 1,060 kg, size: [1,735 mm, 980 mm, 3,915mm]}"), &errs).Entries()
	if errs.Len() > 0 {
		t.Fatal(errs.Err())
	}
	mass, _ := entries[0].Value.Quantity("kg")
	length, _ := entries[1].Value.Items()[2].Quantity("m")
	if mass != 1060 || length != 3.915 {
		t.Errorf("got %v kg and %v m, want 1060 and 3.915", mass, length)
	}
}

func TestAListThatItsCommasMadeTooLongSaysSo(t *testing.T) {
	for text, want := range map[string]string{
		"[1,735 mm,1,230 mm,3,915 mm]": "1,735 mm", "[1,7,1,2,3,9]": "1,7", "[1, 2, 3, 4]": "", "[1,2]": "",
	} {
		if hint := Parse("test.yaml", []byte(text), &Errors{}).CommaHint(3); !strings.Contains(hint, want) || (hint == "") != (want == "") {
			t.Errorf("%s gave the hint %q, want one about %q", text, hint, want)
		}
	}
}

func TestDoubtfulQuantitiesAreRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"1,060", "kg", "write 1060, or 1.060"},
		{"1,060 t", "kg", "write 1060, or 1.060"},
		{"2,310 m", "m", "write 2310, or 2.310"},
		{"1.060 kg", "kg", "write 1060, or 1.0600"},
		{"3,5 kg", "kg", "write 3.5"},
		{"0,285 kg", "kg", "write 0.285"},
		{"1,0605 kg", "kg", "write 1.0605"},
		{"1.060,5 kg", "kg", "write 1060.5"},
		{"45/55", "share", "as 45%"},
		{"47.5 / 52.5 %", "share", "as 47.5%"},
		{"52/48", "share", "as 52%"},
		{"52:48", "share", "as 52%"},
		{"52%/48%", "share", "as 52%"},
		{"11:41", "", "11/41 or 41/11"},
		{"2,866:1", "", "write 2866, or 2.866"},
		{"1400:1", "kg", "a finite"},
		{"200 hp", "Nm", "the unit Nm, kgf-m or lb-ft"},
		{"2 tons", "kg", "the unit kg, g, t or lb"},
		{"5 ft 8 in", "m", "the unit m,"},
		{"1e308 t", "kg", "a finite"},
	} {
		if got, problem := quantityOf(c[0], c[1]); !strings.Contains(problem, c[2]) {
			t.Errorf("%s is %v %s (%s), want %q", c[0], got, c[1], problem, c[2])
		}
	}
}
