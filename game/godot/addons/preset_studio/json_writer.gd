# Godot 3's to_json() writes "\v" and raw control characters, which are not JSON.
extends Reference

const FIRST_PRINTABLE = 0x20
const FIRST_SURROGATE = 0xd800
const LAST_SURROGATE = 0xdfff


static func write(value) -> String:
	var parts := PoolStringArray()
	if value is Dictionary:
		for key in value:
			parts.append(_quote(str(key)) + ":" + write(value[key]))
		return "{" + parts.join(",") + "}"
	if value is Array:
		for element in value:
			parts.append(write(element))
		return "[" + parts.join(",") + "]"
	return _quote(value) if value is String else to_json(value)


static func _quote(text: String) -> String:
	var escaped := text.replace("\\", "\\\\").replace('"', '\\"')
	for code in range(1, FIRST_PRINTABLE) + _surrogates_in(text):
		escaped = escaped.replace(char(code), "\\u%04x" % code)
	return '"' + escaped + '"'


# Godot 3 keeps the halves of a surrogate pair apart, and alone they have no UTF-8.
static func _surrogates_in(text: String) -> Array:
	var found := {}
	var is_ascii := text.to_utf8().size() == text.length()
	for index in 0 if is_ascii else text.length():
		var code := text.ord_at(index)
		if code >= FIRST_SURROGATE and code <= LAST_SURROGATE:
			found[code] = true
	return found.keys()
