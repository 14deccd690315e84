package draw

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

const (
	hebrew = "מצאו את הדרך הקצרה ביותר מן a1 אל h8 בלי לדרוך על d4."
	arabic = "أوجد أقصر طريق من a1 إلى h8."
	thai   = "หาเส้นทางที่สั้นที่สุดของม้าโดยไม่เหยียบช่องที่มีกำแพงและทำเครื่องหมายไว้"
)

func TestDirectionOfAParagraph(t *testing.T) {
	for text, want := range map[string]bool{
		hebrew: true, arabic: true, "3. " + arabic: true, "a1, 8x8: " + hebrew: true, "\u200fUVa " + hebrew: true,
		"Ne2 שלום": true, "1. Nf3 NE5 " + hebrew: true, "Nbxd2, exd5, ne2e4 " + arabic: true, "Nj10 " + hebrew: true,
		"Day1 " + hebrew: false, "Ne2 to " + hebrew: false, "N 2 " + hebrew: false, "Name2 " + hebrew: false,
		thai: false, "Week 3: " + hebrew: false, "é1 " + hebrew: false, "a1 h8": false, "3 a": false, "": false,
	} {
		if got := isRightToLeft(text); got != want {
			t.Errorf("%q: got %v", text, got)
		}
	}
}

func TestEachLineRunsAsItsParagraph(t *testing.T) {
	// The second line of each starts in the other's script.
	rightToLeft, leftToRight := hebrew+strings.Repeat(" knight", 9), "The knight "+strings.Repeat(" פרש", 15)
	for _, texts := range [][2]string{{rightToLeft, leftToRight}, {leftToRight, rightToLeft}} {
		d := Path(empty, there)
		d.Title, d.Caption = texts[0], texts[1]
		var svg strings.Builder
		d.WriteSVG(&svg)
		var turned []string
		for _, part := range strings.Split(svg.String(), ` direction="rtl">`)[1:] {
			line, _, _ := strings.Cut(part, "<")
			turned = append(turned, line)
		}
		if len(turned) < 2 || strings.Join(turned, " ") != rightToLeft {
			t.Errorf("these lines run from right to left: %q", turned)
		}
	}
}

func TestNoLineBreaksWithinALetter(t *testing.T) {
	for _, text := range []string{thai, strings.Repeat("e\u0301\u0302", 40), strings.Repeat("कि", 30), strings.Repeat("👩\u200d🏫", 20)} {
		for width := 70; width < 300; width += 7 {
			lines := wrap(text, titleSize, width)
			if len(lines) < 2 || strings.Join(lines, "") != text {
				t.Fatalf("%q became %q", text, lines)
			}
			for _, line := range lines {
				first, _ := utf8.DecodeRuneInString(line)
				last, _ := utf8.DecodeLastRuneInString(line)
				isCut := unicode.IsMark(first) || strings.ContainsRune("ะาำ\u200d", first) || strings.ContainsRune("เแโใไ\u200d", last)
				if isCut || textWidth(line, titleSize) > width {
					t.Fatalf("width %d: %q has the line %q", width, text, line)
				}
			}
		}
	}
	if got := wrap("ทำทำ", titleSize, 10); !slices.Equal(got, []string{"ทำ", "ทำ"}) {
		t.Errorf("letters wider than a line: got %q", got)
	}
}
