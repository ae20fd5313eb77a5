## The file through which Preset Studio finds a running game.
extends RefCounted

const JsonWriter = preload("json_writer.gd")

const OWNER_ONLY = FileAccess.UNIX_READ_OWNER | FileAccess.UNIX_WRITE_OWNER

var _path := ""


func publish(details: Dictionary) -> bool:
	var folder := _folder()
	var path := folder.path_join("%d.json" % details.pid)
	var temporary := path + ".tmp"
	if DirAccess.make_dir_recursive_absolute(folder) != OK:
		return false
	var file := FileAccess.open(temporary, FileAccess.WRITE)
	if not file:
		return false
	# The token goes in only after the file has been closed to other users. On Windows their folder is private already.
	var is_private := _is_windows() or FileAccess.set_unix_permissions(temporary, OWNER_ONLY) == OK
	if is_private:
		file.store_string(JsonWriter.write(details))
	file.close()
	if not is_private or DirAccess.rename_absolute(temporary, path) != OK:
		DirAccess.remove_absolute(temporary)
		return false
	_path = path
	return true


func withdraw() -> void:
	if _path:
		DirAccess.remove_absolute(_path)
		_path = ""


static func _is_windows() -> bool:
	return OS.get_name() == "Windows"


static func _folder() -> String:
	var chosen := OS.get_environment("PRESET_BRIDGE_DIR")
	var home := OS.get_environment("USERPROFILE" if _is_windows() else "HOME")
	return (chosen if chosen else home.path_join(".preset-studio/games")).simplify_path()
