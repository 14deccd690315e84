package main

import (
	"go/doc"
	"go/token"
	"slices"
	"strings"
)

const asciiWord = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"

// reservedInC holds the keywords of C and C++, and the few other names that a
// compiler takes for itself before any header is included.
const reservedInC = `alignas alignof and and_eq asm auto bitand bitor bool break case catch char
	char8_t char16_t char32_t class co_await co_return co_yield compl concept const const_cast
	consteval constexpr constinit continue decltype default delete do double dynamic_cast else
	enum explicit export extern false float for friend goto if inline int long mutable namespace
	new noexcept not not_eq nullptr operator or or_eq private protected public register
	reinterpret_cast requires restrict return short signed sizeof static static_assert static_cast
	struct switch template this thread_local throw true try typedef typeid typename typeof
	typeof_unqual union unsigned using virtual void volatile wchar_t while xor xor_eq
	linux main std unix`

func isPackageName(s string) bool { return token.IsIdentifier(s) && s != "_" }

// isGoName reports whether s can name a variable of any package and hide nothing.
func isGoName(s string) bool {
	return isPackageName(s) && s != "init" && s != "main" && !doc.IsPredeclared(s)
}

// isCName reports whether s can name a global in both C and C++.
func isCName(s string) bool {
	return strings.Trim(s, asciiWord) == "" && strings.IndexAny(s, "0123456789_") != 0 &&
		!strings.Contains(s, "__") && !slices.Contains(strings.Fields(reservedInC), s)
}
