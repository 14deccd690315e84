package query

import (
	"strings"
	"testing"
)

func TestNumbersAsAccountsWriteThem(t *testing.T) {
	for line, want := range map[string]string{
		`(5),0,7,7`: `"(5)" may be a negative`, `0;0;7;"(7.0)"`: `"(7.0)" may`, `0,5-,7,7`: `"5-" may`, `0 0 7 7-`: `"7-" may`,
		`"1,000",0,7`: `"1,000" may be one number`, `0,"-1,500",7`: `"-1,500" may`, `"1,500","0","7"`: `"1,500" may`,
		`"1,000","2,000"`: `"1,000" may`, `"1,234,567",7`: `"1,234,567" may`, `"1,500","7",8`: `"1,500" may`,

		`(0,0)-(7,7) # (5)`: "| 0,0 7,7", `0,0 - 7,7`: "| 0,0 7,7", `0,0->7,7`: "| 0,0 7,7", `"0,0","7,7"`: "| 0,0 7,7",
		`"100,200","300,400"`: "| 100,200 300,400", `"100,200,300,400"`: "| 100,200 300,400", `"0,100",7,7`: "| 0,100 7,7",
	} {
		for _, header := range []string{"x1,y1,x2,y2", "start_row start_col end_row end_col", "# x0,y0,x1,y1\n1 1 1 1"} {
			if got := (call{endless, false, true}).transcript(strings.NewReader(header + "\n" + line)); !strings.Contains(got, want) {
				t.Errorf("%s under %q: got %s, want %s", line, header, got, want)
			}
		}
	}
}

func TestErrorValuesInAnyLanguage(t *testing.T) {
	for _, c := range []struct {
		call     call
		in, want string
	}{
		{call{notation: chess}, "#GETAL!,h8", `in:1: "#GETAL!" is not`},
		{call{notation: chess}, "a1 h8\n\"#JAKO/0!\";\"h8\"", `in:2: "#JAKO/0!" is not`},
		{call{notation: chess}, "| #I/T | h8 |", `in:1: "#I/T" is not`},
		{call{notation: chess}, "#ARVO!\t#ARVO!", `in:1: "#ARVO!" is not`},
		{call{notation: chess}, "from,to,note\n#NÉV?,h8,far", `in:2: "#NÉV?" is not`},
		{call{notation: chess}, "to,from\n#ARVO!,#NIMI?", `in:2: "#NIMI?" is not`},
		{call{notation: endless}, "#ARVO!,0,7,7", `in:1: "#ARVO!" is not`},
		{call{notation: endless}, "x1;y1;x2;y2;n\n#ARVO!;0;7;7;1", `in:2: "#ARVO!" is not`},
	} {
		if got := c.call.transcript(strings.NewReader(c.in)); !strings.Contains(got, "stop: "+c.want) {
			t.Errorf("%q: got %s", c.in, got)
		}
	}
	for _, in := range []string{
		"#TODO!\n#FIXME!, later\n#TODO! h8\n#WHY?,a1,h8\n#A1,H8\n#Why?,h8\n#OLD,h8\nb1 c3 #WHY?,h8",
		"from,to\n#FIXME!, later\n#a1,h8\nb1,c3", "id,from,to\n# WHY?,a1,h8\n1,b1,c3",
	} {
		if got := transcript(strings.NewReader(in), false); !strings.HasSuffix(got, "b1c3") || strings.Contains(got, "a1h8") {
			t.Errorf("%q: got %s", in, got)
		}
	}
	if got := setsTranscript(strings.NewReader("#ARVO!,a1,h8\n#ARVO!,a1")); strings.Count(got, `"#ARVO!" is not`) != 2 {
		t.Errorf("in sets: got %s", got)
	}
}

func TestRowOfSumsIsBad(t *testing.T) {
	for label, isSum := range map[string]bool{"Total": true, `"SUM:"`: true, "Grand total": true, "Summer": false, "total of nothing": false} {
		got := call{endless, false, true}.transcript(strings.NewReader("id,x1,y1,x2,y2\n1,0,0,3,3\n" + label + ",1,1,5,6"))
		if strings.Contains(got, "stop: in:3: the row labelled") != isSum || strings.HasSuffix(got, "| 1,1 5,6") == isSum {
			t.Errorf("%s: got %s", label, got)
		}
	}
}
