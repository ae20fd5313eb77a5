## Makes a JSON Schema from a script's exported variables, for a game whose save has a field for each of them.
extends RefCounted

const JSON_TYPES = {
	TYPE_BOOL: "boolean",
	TYPE_INT: "integer",
	TYPE_FLOAT: "number",
	TYPE_STRING: "string",
	TYPE_STRING_NAME: "string",
	TYPE_ARRAY: "array",
	TYPE_DICTIONARY: "object",
}
const EXPORTED = PROPERTY_USAGE_SCRIPT_VARIABLE | PROPERTY_USAGE_STORAGE


## Reads types, defaults, ranges and enums from a new instance. Any value passes for a type that JSON lacks.
static func of(script: Script, enclosing: Array[Script] = []) -> Dictionary:
	if script in enclosing:
		return {type = "object"}
	var within := enclosing.duplicate()
	within.append(script)
	var instance: Object = script.new()
	var properties := {}
	for property in instance.get_property_list():
		if property.usage & EXPORTED == EXPORTED:
			properties[property.name] = _of_property(property, instance.get(property.name), within)
	if not instance is RefCounted:
		instance.free()
	return {type = "object", properties = properties}


static func _of_property(property: Dictionary, value: Variant, within: Array[Script]) -> Dictionary:
	var schema := _of_type(property.type, value.get_script() if value is Object else null, within)
	if value is Array:
		if value.is_typed():
			schema.items = _of_type(value.get_typed_builtin(), value.get_typed_script(), within)
	elif value is Dictionary:
		if value.is_typed_value():
			schema.additionalProperties = _of_type(value.get_typed_value_builtin(), value.get_typed_value_script(), within)
	elif property.type in JSON_TYPES:
		schema.default = value
		var hints: PackedStringArray = property.hint_string.split(",")
		if property.hint == PROPERTY_HINT_RANGE:
			schema.merge(_of_range(hints, value is int))
		elif property.hint == PROPERTY_HINT_ENUM:
			schema.merge({oneOf = _numbered(hints)} if value is int else {"enum": hints})
	return schema


static func _of_type(type: int, script: Script, within: Array[Script]) -> Dictionary:
	if script:
		return of(script, within)
	return {type = JSON_TYPES[type]} if type in JSON_TYPES else {}


static func _of_range(hints: PackedStringArray, is_whole: bool) -> Dictionary:
	var bounds := {}
	if not "or_less" in hints:
		bounds.minimum = type_convert(hints[0].to_float(), TYPE_INT if is_whole else TYPE_FLOAT)
	if not "or_greater" in hints:
		bounds.maximum = type_convert(hints[1].to_float(), TYPE_INT if is_whole else TYPE_FLOAT)
	return bounds


# Each hint is "Name" or "Name:7". One without a number follows the one before it.
static func _numbered(hints: PackedStringArray) -> Array:
	var choices := []
	var number := -1
	for hint in hints:
		number = hint.get_slice(":", 1).to_int() if ":" in hint else number + 1
		choices.append({"const": number, "title": hint.get_slice(":", 0)})
	return choices
