## Lighthouse, a game just big enough to show the addon. Space explores.
## Flags, after "--": --cooked=DIR lists the presets in a cooked folder, --locale=CODE in that language, and
## --preset=NAME starts as one of them.
extends Label

const Bridge = preload("res://addons/preset_studio/bridge.gd")
const CookedLibrary = preload("res://addons/preset_studio/cooked_library.gd")
const SaveSchema = preload("res://addons/preset_studio/save_schema.gd")
const Hero = preload("hero.gd")

var _profile_id := Crypto.new().generate_random_bytes(16).hex_encode()
var _hero := Hero.new()
var _stamp := ""


func _ready() -> void:
	var started: Variant = _start_from_cooked(_flag("cooked"), _flag("preset")) if _flag("cooked") else true
	if not is_same(started, true):
		printerr(started)
		get_tree().quit(1)
		return
	var bridge := Bridge.new()
	add_child(bridge)
	bridge.start(self, "Lighthouse", "example-1.0")
	_show_hero()
	print("Playing as %s." % _hero.name)


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_select"):
		_hero.explore()
		_show_hero()


func preset_players() -> Array:
	return [_hero.name]


func preset_capture(_player: int) -> Dictionary:
	return {save = _hero.to_save(_profile_id), stamp = _stamp}


func preset_play(request: Dictionary) -> Variant:
	# A real game would change scene here, and the bridge would wait for that as it waits for this frame.
	await get_tree().process_frame
	return _become(request.save, request.startNode, request.stamp)


func preset_describe() -> Dictionary:
	var tables := {items = _entries(Hero.ITEMS), rooms = _entries(Hero.ROOMS)}
	return {schema = SaveSchema.of(Hero), catalog = {tables = tables}}


func _start_from_cooked(folder: String, preset_name: String) -> Variant:
	var library := CookedLibrary.new()
	library.locale = _flag("locale")
	if not library.open(folder):
		return library.error
	for preset in library.listed():
		print("Menu: %s%s" % [preset.displayName, " (with icon)" if library.load_icon(preset.name) else ""])
	var save := library.load_save(preset_name if preset_name else library.default_preset)
	return _become(save) if save else library.error


func _become(save: String, start_room := "", stamp := "") -> Variant:
	var hero := Hero.new()
	var restored: Variant = hero.restore(save, start_room)
	if is_same(restored, true):
		_hero = hero
		_stamp = stamp
		_show_hero()
	return restored


func _show_hero() -> void:
	text = "%s is at the %s with %d coins.\n" % [_hero.name.left(40), Hero.ROOMS[_hero.room], _hero.coins]
	for stack in _hero.bag:
		text += "%d × %s\n" % [stack.count, Hero.ITEMS[stack.item]]
	text += "\nPress Space to explore."


static func _entries(names: Dictionary) -> Array:
	return names.keys().map(func(id: String) -> Dictionary: return {id = id, name = names[id]})


static func _flag(flag_name: String) -> String:
	for argument in OS.get_cmdline_user_args():
		if argument.begins_with("--%s=" % flag_name):
			return argument.split("=", true, 1)[1]
	return ""
