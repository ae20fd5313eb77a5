## JSON.stringify() writes "\v" and raw control characters, which are not JSON. It also sorts keys and rounds fractions.
extends RefCounted

const FIRST_PRINTABLE = 0x20


static func write(value: Variant) -> String:
	var text := JSON.stringify(value, "", false, true)
	for code in range(1, FIRST_PRINTABLE):
		text = text.replace(char(code), "\\u%04x" % code)
	# An escaped backslash before a "v" is put aside, as a character that the text no longer has.
	return text.replace("\\\\", char(1)).replace("\\v", "\\u000b").replace(char(1), "\\\\")
