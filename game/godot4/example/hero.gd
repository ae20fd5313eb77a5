## The character of the example game. Its exported variables are the fields of its save.
extends Resource

const JsonWriter = preload("res://addons/preset_studio/json_writer.gd")

const ROOMS = {"beach": "Beach", "cellar": "Cellar", "stairs": "Stairs", "lamp_room": "Lamp room"}
const ITEMS = {"oil": "Lamp oil", "rope": "Rope", "match": "Match", "biscuit": "Ship’s biscuit"}


class Stack:
	extends Resource
	@export var item := "oil"
	@export_range(1, 99) var count := 1


@export var version := 1
@export var profile_id := ""
@export var saved_at := 0
@export var name := "Ada"
@export_range(0, 999, 1, "or_greater") var coins := 3
@export var room := "beach"
@export var bag: Array[Stack] = [Stack.new()]


func explore() -> void:
	var rooms := ROOMS.keys()
	room = rooms[(rooms.find(room) + 1) % rooms.size()]
	coins += 1
	var found: String = ITEMS.keys().pick_random()
	for stack in bag:
		if stack.item == found:
			stack.count = mini(stack.count + 1, 99)
			return
	_add(found, 1)


func to_save(profile: String) -> String:
	return JsonWriter.write({
		version = version,
		profile_id = profile,
		saved_at = int(Time.get_unix_time_from_system()),
		name = name,
		coins = coins,
		room = room,
		bag = bag.map(func(stack: Stack) -> Dictionary: return {item = stack.item, count = stack.count}),
	})


## Returns true, or why the save cannot be loaded.
func restore(text: String, start_room := "") -> Variant:
	var json := JSON.new()
	if json.parse(text) != OK or not json.data is Dictionary or not json.data.get("bag", []) is Array:
		return "This is not a Lighthouse save."
	var save: Dictionary = json.data
	room = start_room if start_room else str(save.get("room", room))
	if not room in ROOMS:
		return 'The lighthouse has no room "%s".' % room
	name = str(save.get("name", ""))
	coins = int(save.get("coins", 0))
	bag.clear()
	for stack: Variant in save.get("bag", []):
		if stack is Dictionary and stack.get("item") in ITEMS:
			_add(stack.item, int(stack.get("count", 1)))
	return true


func _add(item: String, count: int) -> void:
	var stack := Stack.new()
	stack.item = item
	stack.count = count
	bag.append(stack)
