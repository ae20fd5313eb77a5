## Reads the output of `preset-studio cook`. After a failure, `error` says what went wrong.
extends RefCounted

const FORMAT_VERSION = 1
const ASSET_PREFIX = "preset_"
const TEXT_FIELDS = ["displayName", "description"]
## What follows the payload in a preset's file, now and in the first release.
const ENDINGS = ["}", "\n}\n"]

var error := ""
## The manifest's entries, in menu order: name, aliases, displayName, description, classTag, availability,
## and where the card has them, translations and fields.
var presets: Array[Dictionary] = []
var default_preset := ""
## The named build that was cooked, if any.
var build := ""
## The language of listed() and find(). Empty follows the TranslationServer.
var locale := ""

var _folder: String


func open(folder: String) -> bool:
	_folder = folder
	presets = []
	default_preset = ""
	build = ""
	var bytes := _read("manifest.json")
	if error:
		return false
	var json := JSON.new()
	var manifest: Dictionary = json.data if json.parse(bytes.get_string_from_utf8()) == OK and json.data is Dictionary else {}
	var version: Variant = manifest.get("formatVersion")
	if version is float and version > FORMAT_VERSION:
		error = "manifest.json has format version %d. Update this addon." % version
	elif not version is float or not manifest.get("presets") is Array:
		error = "manifest.json is not a cooked manifest."
	else:
		presets.assign(manifest.presets)
		default_preset = manifest.defaultPreset if manifest.get("defaultPreset") else ""
		build = manifest.get("build", "")
	return error.is_empty()


## What a character-select screen shows.
func listed(is_development := OS.is_debug_build()) -> Array[Dictionary]:
	var shown: Array[Dictionary] = []
	for preset in presets:
		if preset.availability == "Available" or (preset.availability == "DevOnly" and is_development):
			shown.append(_localized(preset))
	return shown


## By name or alias, in any case, with or without "Preset_", and whatever its availability. Empty if there is none.
func find(preset_name: String) -> Dictionary:
	var wanted := _key(preset_name)
	var is_wanted := func(other: String) -> bool: return _key(other) == wanted
	var found := (
		presets.filter(func(preset: Dictionary) -> bool: return preset.name == preset_name)
		+ presets.filter(func(preset: Dictionary) -> bool: return is_wanted.call(preset.name))
		+ presets.filter(func(preset: Dictionary) -> bool: return preset.aliases.any(is_wanted))
	)
	error = "" if found else 'No cooked preset is called "%s".' % preset_name
	return _localized(found[0]) if found else {}


## The payload as the text of a save, never parsed, so that no number is rounded. Empty after a failure.
func load_save(preset_name: String) -> String:
	var preset := find(preset_name)
	var bytes := _read(preset.file, preset.sha256) if preset else PackedByteArray()
	if error:
		return ""
	var start := int(preset.payloadOffset)
	var end := start + int(preset.payloadLength)
	if not bytes.slice(end).get_string_from_ascii() in ENDINGS:
		error = "%s does not have the length that manifest.json gives it. Cook again." % preset.file
		return ""
	return bytes.slice(start, end).get_string_from_utf8()


## The preset in the game's own binary form. Empty if it was not cooked in one, or after a failure.
func load_save_file(preset_name: String) -> PackedByteArray:
	var preset := find(preset_name)
	return _read(preset.saveFile, preset.get("saveSha256")) if preset.get("saveFile") else PackedByteArray()


## Null if the preset has no icon, or after a failure.
func load_icon(preset_name: String) -> Texture2D:
	var preset := find(preset_name)
	if not preset.get("icon"):
		return null
	# Inside the project, Godot imports pictures, and exports only the imported form.
	if ResourceLoader.exists(_path_of(preset.icon)):
		return load(_path_of(preset.icon)) as Texture2D
	var bytes := _read(preset.icon, preset.get("iconSha256"))
	if error:
		return null
	var image := Image.new()
	if (image.load_png_from_buffer(bytes) if preset.icon.ends_with(".png") else image.load_jpg_from_buffer(bytes)) != OK:
		error = "%s is not a picture." % preset.icon
		return null
	return ImageTexture.create_from_image(image)


# Each text falls back by itself: pt_BR, then pt, then the source.
func _localized(preset: Dictionary) -> Dictionary:
	var card := preset.duplicate()
	var translations: Dictionary = preset.get("translations", {})
	var parts := _locale_key(locale if locale else TranslationServer.get_locale()).split("-")
	for count in parts.size():
		var wanted := "-".join(parts.slice(0, count + 1))
		for known: String in translations:
			for field: String in TEXT_FIELDS:
				if _locale_key(known) == wanted and translations[known].get(field):
					card[field] = translations[known][field]
	return card


func _read(file_name: String, sha256: Variant = null) -> PackedByteArray:
	var path := _path_of(file_name)
	error = ""
	if not FileAccess.file_exists(path):
		error = "%s is missing." % path
	elif sha256 and FileAccess.get_sha256(path) != sha256:
		error = "%s does not match its hash in manifest.json. Cook again." % path
	return PackedByteArray() if error else FileAccess.get_file_as_bytes(path)


func _path_of(file_name: String) -> String:
	return _folder.path_join(file_name.get_file())


static func _locale_key(code: String) -> String:
	return code.get_slice(".", 0).get_slice("@", 0).replace("_", "-").to_lower()


static func _key(preset_name: String) -> String:
	return preset_name.to_lower().trim_prefix(ASSET_PREFIX)
