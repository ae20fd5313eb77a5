# Reads the output of `preset-studio cook`. After a failure, `error` says what went wrong.
extends Reference

const FORMAT_VERSION = 1
const ASSET_PREFIX = "preset_"
const TEXT_FIELDS = ["displayName", "description"]
# What follows the payload in a preset's file, now and in the first release.
const ENDINGS = ["}", "\n}\n"]

var error := ""
# The manifest's entries, in menu order: name, aliases, displayName, description, classTag, availability,
# and where the card has them, translations and fields.
var presets := []
var default_preset := ""
# The language of listed() and find(). Empty follows the TranslationServer.
var locale := ""

var _folder: String


func open(folder: String) -> bool:
	_folder = folder
	presets = []
	var bytes := _read("manifest.json")
	if error:
		return false
	var manifest = JSON.parse(bytes.get_string_from_utf8()).result
	if not manifest is Dictionary or not manifest.get("presets") is Array:
		error = "manifest.json is not a cooked manifest."
	elif manifest.get("formatVersion") != FORMAT_VERSION:
		error = "manifest.json has format version %s. Update this addon." % manifest.get("formatVersion")
	else:
		presets = manifest.presets
		default_preset = manifest.defaultPreset if manifest.get("defaultPreset") else ""
	return not error


# What a character-select screen shows.
func listed(is_development := OS.is_debug_build()) -> Array:
	var shown := []
	for preset in presets:
		if preset.availability == "Available" or (preset.availability == "DevOnly" and is_development):
			shown.append(_localized(preset))
	return shown


# By name or alias, in any case, with or without "Preset_", and whatever its availability. Empty if there is none.
func find(preset_name: String) -> Dictionary:
	var wanted := _key(preset_name)
	var by_alias := {}
	for preset in presets:
		if _key(preset.name) == wanted:
			return _localized(preset)
		for alias in preset.aliases:
			if _key(alias) == wanted:
				by_alias = preset
	return _localized(by_alias)


# The payload as the text of a save, never parsed, so that no number is rounded. Empty after a failure.
func load_save(preset_name: String) -> String:
	var preset := find(preset_name)
	if preset.empty():
		error = 'No cooked preset is called "%s".' % preset_name
		return ""
	var bytes := _read(preset.file, preset.sha256)
	if error:
		return ""
	var end := int(preset.payloadOffset + preset.payloadLength)
	if end >= bytes.size() or not bytes.subarray(end, -1).get_string_from_utf8() in ENDINGS:
		error = "%s does not have the length that manifest.json gives it. Cook again." % preset.file
		return ""
	return bytes.subarray(preset.payloadOffset, end - 1).get_string_from_utf8()


# Null if the preset has no icon, or after a failure.
func load_icon(preset_name: String) -> Texture:
	var preset := find(preset_name)
	if not preset.get("icon"):
		return null
	# Inside the project, Godot imports pictures, and exports only the imported form.
	if ResourceLoader.exists(_folder.plus_file(preset.icon)):
		return load(_folder.plus_file(preset.icon)) as Texture
	var bytes := _read(preset.icon, preset.get("iconSha256"))
	var image := Image.new()
	if error or (image.load_png_from_buffer(bytes) if preset.icon.ends_with(".png") else image.load_jpg_from_buffer(bytes)) != OK:
		return null
	var texture := ImageTexture.new()
	texture.create_from_image(image)
	return texture


# Each text falls back by itself: pt_BR, then pt, then the source.
func _localized(preset: Dictionary) -> Dictionary:
	var card := preset.duplicate()
	var translations: Dictionary = preset.get("translations", {})
	var wanted := ""
	for part in _locale_key(locale if locale else TranslationServer.get_locale()).split("-"):
		wanted += "-" + part if wanted else part
		for known in translations:
			for field in TEXT_FIELDS:
				if _locale_key(known) == wanted and translations[known].get(field):
					card[field] = translations[known][field]
	return card


func _read(file_name: String, sha256 = null) -> PoolByteArray:
	var path := _folder.plus_file(file_name.get_file())
	var file := File.new()
	error = ""
	if file.open(path, File.READ) != OK:
		error = "%s is missing." % path
	elif sha256 and file.get_sha256(path) != sha256:
		error = "%s does not match its hash in manifest.json. Cook again." % path
	return PoolByteArray() if error else file.get_buffer(file.get_len())


static func _locale_key(code: String) -> String:
	return code.split(".")[0].split("@")[0].replace("_", "-").to_lower()


static func _key(preset_name: String) -> String:
	return preset_name.to_lower().trim_prefix(ASSET_PREFIX)
