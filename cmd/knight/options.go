package main

import (
	"errors"
	"flag"
	"slices"
	"strings"
	"time"

	"github.com/knight/knight/internal/cli"
)

type options struct {
	subcommand string   // "" for queries
	args       []string // without the flags and the subcommand

	format                         string
	avoid                          []string
	timeout                        time.Duration
	all, count, revisit, keepGoing bool
	help, version                  bool
}

var subcommands = []string{"path", "map", "tour"}

func parseOptions(args []string) (o options, err error) {
	o.timeout = 10 * time.Second
	flags := flag.NewFlagSet("knight", flag.ContinueOnError)
	flags.StringVar(&o.format, "format", "text", "a format such as json")
	flags.Func("timeout", "a time such as 10s or 500ms", func(value string) (err error) {
		if o.timeout, err = time.ParseDuration(value); o.timeout < 0 {
			return errors.New("negative")
		}
		return err
	})
	cli.List(flags, &o.avoid, "avoid", "squares such as d5,e4")
	cli.Switch(flags, &o.all, "all")
	cli.Switch(flags, &o.count, "count")
	cli.Switch(flags, &o.revisit, "revisit")
	cli.Switch(flags, &o.keepGoing, "keep-going")
	cli.Switch(flags, &o.help, "help", "h")
	cli.Switch(flags, &o.version, "version")
	if o.args, err = cli.Parse(flags, args); err != nil {
		return o, err
	}
	if len(o.args) > 0 && o.args[0] == "help" {
		o.help, o.args = true, o.args[1:]
	}
	if len(o.args) > 0 && slices.Contains(subcommands, o.args[0]) {
		o.subcommand, o.args = o.args[0], o.args[1:]
	}
	if o.help || o.version {
		return o, nil
	}
	// A typo comes first, for the flags may be right for the subcommand that was meant.
	if o.subcommand == "" && len(o.args) > 0 {
		if typo := subcommandTypo(o.args); typo != nil {
			return o, typo
		}
	}
	return o, o.checkUse(flags)
}

// A use is one kind of call, with the flags and the formats that make sense in it.
type use struct{ name, flags, formats string }

func (o options) use() use {
	switch {
	case o.subcommand == "path" && o.count:
		return use{"path --count", "avoid count", "text json"}
	case o.subcommand == "path" && o.all:
		return use{"path --all", "avoid all", "text json"}
	case o.subcommand == "path":
		return use{"path", "avoid all count", "text number json board svg"}
	case o.subcommand == "map":
		return use{"map", "avoid", "text json board svg"}
	case o.subcommand == "tour" && len(o.args) > 0:
		return use{"a tour of the arguments", "revisit timeout", "text number json board svg"}
	case o.subcommand == "tour":
		return use{"tour", "revisit timeout keep-going", "text number json board svg"}
	}
	return use{"a query", "keep-going", "text number json"}
}

// checkUse refuses a flag or a format that the call would ignore.
func (o options) checkUse(flags *flag.FlagSet) (err error) {
	use := o.use()
	if formats := strings.Fields(use.formats); !slices.Contains(formats, o.format) {
		err = cli.BadValue("--format for "+use.name, o.format, oneOf(formats))
	}
	flags.Visit(func(f *flag.Flag) {
		if f.Name != "format" && !slices.Contains(strings.Fields(use.flags), f.Name) {
			err = cli.WrongCall("--%s does not go with %s; try %s", f.Name, use.name, helpCommand(o.subcommand))
		}
	})
	return err
}

func helpCommand(subcommand string) string {
	return strings.TrimSpace("knight "+subcommand) + " --help"
}

func oneOf(words []string) string {
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
