# The character of the example game, and its save.
extends Reference

const JsonWriter = preload("res://addons/preset_studio/json_writer.gd")

const SAVE_VERSION = 1
const ROOMS = ["beach", "cellar", "stairs", "lamp_room"]
const ITEMS = ["oil", "rope", "match", "biscuit"]

var hero_name := "Ada"
var coins := 3
var room := "beach"
var bag := {oil = 1}


func explore() -> void:
	var item: String = ITEMS[randi() % ITEMS.size()]
	bag[item] = bag.get(item, 0) + 1
	coins += 1
	room = ROOMS[(ROOMS.find(room) + 1) % ROOMS.size()]


func to_save(profile_id: String) -> String:
	var stacks := []
	for item in bag:
		stacks.append({item = item, count = bag[item]})
	return JsonWriter.write({
		version = SAVE_VERSION,
		profile_id = profile_id,
		saved_at = OS.get_unix_time(),
		name = hero_name,
		coins = coins,
		room = room,
		bag = stacks,
	})


# Returns "" or why the save cannot be loaded.
func restore(text: String, start_room := "") -> String:
	var save = JSON.parse(text).result
	if not save is Dictionary or not save.get("bag", []) is Array:
		return "This is not a Lighthouse save."
	room = start_room if start_room else str(save.get("room", room))
	if not room in ROOMS:
		return 'The lighthouse has no room "%s".' % room
	hero_name = str(save.get("name", ""))
	coins = int(save.get("coins", 0))
	bag = {}
	for stack in save.get("bag", []):
		if stack is Dictionary and stack.get("item") in ITEMS:
			bag[stack.item] = int(stack.get("count", 1))
	return ""
