## Lets Preset Studio capture from this game, play presets in it and sync with it. It does nothing in a release build.
##
## Add it to the tree and call start(). The host is any object with these methods:
##   preset_players() -> Array of names, empty while the game is starting
##   preset_capture(player: int) -> { save: String, stamp: String, thumbnail: Image }, or null with no character
##   preset_play(request: Dictionary) -> true once the character is restored, or else a String that says why not
##   preset_describe() -> { schema, catalog }, each a Dictionary or JSON text, or null while loading
## All but the first may await, and may be left out. `request` holds name, save, stamp, player and startNode.
extends Node

const Announcement = preload("announcement.gd")
const Connection = preload("connection.gd")
const JsonWriter = preload("json_writer.gd")

const PROTOCOL = 1
const CAPABILITIES = ["capture", "play", "describe"]

const PARSE_ERROR = -32700
const INVALID_REQUEST = -32600
const UNKNOWN_METHOD = -32601
const INVALID_PARAMS = -32602
const INTERNAL_ERROR = -32603
const NOT_READY = -32001
const NOT_AUTHORITY = -32002
const BAD_TOKEN = -32003
const RESTORE_FAILED = -32004

var _host: Object
var _game: String
var _build: String
var _token: String
var _server := TCPServer.new()
var _announcement := Announcement.new()
var _connections: Array[Connection] = []


## `game` is the name in the preset project. Returns whether the bridge is listening.
func start(host: Object, game: String, build: String) -> bool:
	if not OS.is_debug_build() or _server.is_listening():
		return _server.is_listening()
	_host = host
	_game = game
	_build = build
	_token = Crypto.new().generate_random_bytes(24).hex_encode()
	process_mode = PROCESS_MODE_ALWAYS
	if _server.listen(0, "127.0.0.1") != OK or not _announce():
		push_warning("The Preset Studio bridge could not listen, or could not announce itself.")
		stop()
	return _server.is_listening()


func stop() -> void:
	_announcement.withdraw()
	_server.stop()
	for connection in _connections:
		connection.close()
	_connections.clear()


func _exit_tree() -> void:
	stop()


func _process(_delta: float) -> void:
	while _server.is_connection_available():
		_connections.append(Connection.new(_server.take_connection()))
	for connection: Connection in _connections.duplicate():
		connection.receive()
		while connection.has_request():
			_answer(connection, connection.take_request())
		connection.flush()
		if not connection.is_open():
			_connections.erase(connection)


func _announce() -> bool:
	var port := _server.get_local_port()
	return _announcement.publish({protocol = PROTOCOL, pid = OS.get_process_id(), port = port, token = _token, game = _game})


func _answer(connection: Connection, line: String) -> void:
	var json := JSON.new()
	if json.parse(line) != OK:
		connection.reply(null, _error(PARSE_ERROR, "The message is not JSON."))
		return
	var request: Dictionary = json.data if json.data is Dictionary else {}
	if not is_same(request.get("jsonrpc"), "2.0") or not request.get("method") is String:
		connection.reply(null, _error(INVALID_REQUEST, "The message is not a JSON-RPC 2.0 request."))
		return

	connection.is_waiting = true
	var params: Dictionary = request.params if request.get("params") is Dictionary else {}
	var outcome := await _dispatch(connection, request.method, params)
	connection.is_waiting = false
	# A script error makes a function return the empty value of its type.
	if outcome.is_empty():
		outcome = _error(INTERNAL_ERROR, "A script failed. See the game's output.")
	if request.has("id") or not connection.is_trusted:
		connection.reply(request.get("id"), outcome)


func _dispatch(connection: Connection, method: String, params: Dictionary) -> Dictionary:
	if method == "hello":
		var outcome := _hello(params)
		connection.is_trusted = outcome.has("result")
		return outcome
	if not connection.is_trusted:
		return _error(BAD_TOKEN, "The first message must be hello, with the token.")
	if not method in _capabilities():
		return _error(UNKNOWN_METHOD, 'There is no method "%s".' % method)
	if method == "describe":
		return await _describe()

	if multiplayer.has_multiplayer_peer() and not multiplayer.is_server():
		return _error(NOT_AUTHORITY, "This game is a client. Its server holds the character.")
	var player_count: int = _host.preset_players().size()
	if player_count == 0:
		return _error(NOT_READY, "The game is still loading.")
	var player: Variant = params.get("player", 0.0)
	if not player is float or player != floorf(player) or player < 0 or player >= player_count:
		return _error(INVALID_PARAMS, "The game has no such player.")
	if method == "capture":
		return await _capture(int(player))
	return await _play(int(player), params)


func _capabilities() -> Array:
	return CAPABILITIES.filter(func(method: String) -> bool: return _host.has_method("preset_" + method))


func _hello(params: Dictionary) -> Dictionary:
	if not is_same(params.get("token"), _token):
		return _error(BAD_TOKEN, "The token is not the one that this game announced.")
	if not is_same(params.get("protocol"), float(PROTOCOL)):
		return _error(INVALID_PARAMS, "This game speaks protocol %d." % PROTOCOL)
	var players := []
	for player_name: Variant in _host.preset_players():
		players.append({index = players.size(), name = str(player_name)})
	return {result = {protocol = PROTOCOL, game = _game, build = _build, players = players, capabilities = _capabilities()}}


func _capture(player: int) -> Dictionary:
	var captured: Variant = await _host.preset_capture(player)
	if captured == null:
		return _error(NOT_READY, "Player %d has no character in play." % player)
	var result := {save = captured.save}
	if captured.get("stamp"):
		result.stamp = captured.stamp
	if captured.get("thumbnail"):
		result.thumbnail = Marshalls.raw_to_base64(captured.thumbnail.save_png_to_buffer())
	return {result = result}


func _play(player: int, params: Dictionary) -> Dictionary:
	var start_node: Variant = params.get("startNode")
	var request := {"player": player, "startNode": start_node if start_node is String else ""}
	for field: String in ["name", "save", "stamp"]:
		if not params.get(field) is String:
			return _error(INVALID_PARAMS, "params.%s must be a string." % field)
		request[field] = params[field]
	# Success is `true` and not "", since a script error makes a function return the empty value of its type.
	var restored: Variant = await _host.preset_play(request)
	if is_same(restored, true):
		return {result = {}}
	var has_reason: bool = restored is String and restored != ""
	return _error(RESTORE_FAILED, restored if has_reason else "preset_play() did not return true. See the game's output.")


func _describe() -> Dictionary:
	var description: Variant = await _host.preset_describe()
	if description == null:
		return _error(NOT_READY, "The game is still loading.")
	var result := {}
	for part: String in ["schema", "catalog"]:
		var value: Variant = description.get(part)
		if value:
			result[part] = value if value is String else JsonWriter.write(value)
	return {result = result}


static func _error(code: int, message: String) -> Dictionary:
	return {error = {code = code, message = message}}
