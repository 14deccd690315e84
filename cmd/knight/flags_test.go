package main

import (
	"flag"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestCommandsNameEachDefinedFlagAndNoOther(t *testing.T) {
	var defined []string
	new(callFlags).define().VisitAll(func(f *flag.Flag) { defined = append(defined, f.Name) })
	named := []string{"h", "help", "version"} // dispatch handles these
	for _, cmd := range commands() {
		named = append(named, strings.Fields(commonFlags+" "+cmd.flags)...)
	}
	slices.Sort(named)
	if named = slices.Compact(named); !slices.Equal(named, defined) {
		t.Errorf("the table names\n%q, and the flags are\n%q", named, defined)
	}
}

func TestCommandsTakeTheFlagsOfTheirHelp(t *testing.T) {
	entry := regexp.MustCompile(`(?m)^  --([a-z-]+)`)
	for _, cmd := range commands() {
		var listed []string
		for _, match := range entry.FindAllStringSubmatch(cmd.help, -1) {
			if name := match[1]; name != "help" && name != "version" {
				listed = append(listed, name)
			}
		}
		taken := strings.Fields(commonFlags + " " + cmd.flags)
		slices.Sort(listed)
		slices.Sort(taken)
		if !slices.Equal(taken, listed) {
			t.Errorf("knight %s takes\n%q, and its help lists\n%q", cmd.name, taken, listed)
		}
	}
}
