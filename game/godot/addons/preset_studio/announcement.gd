# The file through which Preset Studio finds a running game.
extends Reference

const JsonWriter = preload("json_writer.gd")

var _path := ""


func publish(details: Dictionary) -> bool:
	var folder := _folder()
	var path := folder.plus_file("%d.json" % details.pid)
	var temporary := path + ".tmp"
	var directory := Directory.new()
	if not directory.dir_exists(folder) and directory.make_dir_recursive(folder) != OK:
		return false
	# The token goes in only after the file has been closed to other users.
	var is_written := _write(temporary, "") and _restrict_to_owner(temporary) and _write(temporary, JsonWriter.write(details))
	if not is_written or directory.rename(temporary, path) != OK:
		var _status := directory.remove(temporary)
		return false
	_path = path
	return true


func withdraw() -> void:
	if _path:
		var _status := Directory.new().remove(_path)
		_path = ""


static func _is_windows() -> bool:
	return OS.get_name() == "Windows"


static func _folder() -> String:
	var chosen := _environment("PRESET_BRIDGE_DIR")
	var home := _environment("USERPROFILE" if _is_windows() else "HOME")
	return (chosen if chosen else home.plus_file(".preset-studio/games")).replace("\\", "/")


# On Linux and macOS, Godot 3.2 turns each byte of a variable into one character.
static func _environment(variable: String) -> String:
	var value := OS.get_environment(variable)
	var bytes := value.to_ascii()
	var decoded := bytes.get_string_from_utf8()
	var is_undecoded := not _is_windows() and decoded.to_utf8().get_string_from_ascii() == value
	return decoded if is_undecoded else value


static func _write(path: String, text: String) -> bool:
	var file := File.new()
	if file.open(path, File.WRITE) != OK:
		return false
	file.store_string(text)
	file.close()
	return true


# Godot 3 cannot set permissions itself. On Windows the user's folder is private already.
static func _restrict_to_owner(path: String) -> bool:
	if _is_windows():
		return true
	# OS.execute() hands its arguments to a shell, in double quotes.
	var escaped := path
	for special in ['"', "$", "`"]:
		escaped = escaped.replace(special, "\\" + special)
	return OS.execute("chmod", ["600", escaped], true) == 0
