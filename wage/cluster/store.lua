-- All that a node asks of the store. The store runs one operation at a time, each from start to end.
-- ARGV is an operation's name, and then its arguments.
-- The keys and the stored fields' names are fixed, because nodes of different releases share one store.

local NODES = "wage:nodes" -- node: JSON of its address, its host key's fingerprint (`mark`) and when it expires
local PULSE = "wage:pulse" -- when any node last renewed
local LEASES = "wage:leases" -- code: "NODE EPOCH". A code is taken for as long as it is here
local EDITION = "wage:edition" -- a new value after each change to LEASES
local HOSTS = "wage:hosts" -- JSON of the named hosts
local HOSTS_EDITION = "wage:hosts-edition"
local PUSH_KEY = "wage:push-key" -- the private key that signs notifications, in PEM

local function sizes(code) return "wage:session:" .. code .. ":sizes" end -- game number: bytes
local function journal(code, game) return "wage:session:" .. code .. ":journal:" .. game end
local function checkpoint(code) return "wage:session:" .. code .. ":checkpoint" end
local function pictures(code) return "wage:session:" .. code .. ":pictures" end -- name: bytes
local function cache(code) return "wage:session:" .. code .. ":cache" end -- name: bytes

-- The keys of one host's saved games. The host "" is the server's own key.
local function library(host)
  local prefix = host == "" and "wage:" or "wage:host:" .. host .. ":"
  return {
    texts = prefix .. "rulesets", -- id: text
    sums = prefix .. "ruleset-sums", -- id: SHA-1 of the text
    private = prefix .. "private-rulesets", -- id: 1
    edition = prefix .. "rulesets-edition",
    pictures = prefix .. "ruleset-pictures", -- name: bytes
  }
end

local call = redis.call
local time = call("TIME")
local now = time[1] * 1000 + math.floor(time[2] / 1000)
local instant = time[1] .. "." .. time[2]

local function hash(key)
  local flat, fields = call("HGETALL", key), {}
  for i = 1, #flat, 2 do fields[flat[i]] = flat[i + 1] end
  return fields
end

local operations = {}

-- Leases. Each lasts as long as its node is in NODES, so one write renews all that a node has.

local function renew(nodes, node, own, lease_ms, beat_ms)
  -- If no node at all has renewed, the store itself was down. Every node's expiry is put off by that time.
  local silence = now - (call("GET", PULSE) or now)
  local excused = (silence > 2 * beat_ms or silence < 0) and silence - beat_ms or 0
  call("SET", PULSE, now)
  own.expires = now + lease_ms
  nodes[node] = own
  for id, one in pairs(nodes) do
    -- A node with another host key has expired, or this one would have been refused. Do not extend it.
    if id ~= node and one.mark == own.mark then one.expires = one.expires + excused end
    if one.expires < now then
      nodes[id] = nil
      call("HDEL", NODES, id)
    elseif id == node or excused ~= 0 then
      call("HSET", NODES, id, cjson.encode(one))
    end
  end
end

-- The heartbeat. Renews a node's leases if that is due, and returns the membership.
-- The table of leases is left out if the node already has this edition of it.
function operations.beat(node, address, mark, lease_ms, beat_ms, known_edition)
  local nodes = hash(NODES)
  for id, text in pairs(nodes) do
    nodes[id] = cjson.decode(text)
    if nodes[id].mark ~= mark and nodes[id].expires >= now then
      local refusal = "ERR the node at %s has another host key. If it has stopped, try again in %d s"
      return redis.error_reply(refusal:format(nodes[id].address, math.ceil((nodes[id].expires - now) / 1000)))
    end
  end
  if not nodes[node] or math.abs(now + lease_ms - nodes[node].expires) >= beat_ms / 2 then
    renew(nodes, node, {address = address, mark = mark}, tonumber(lease_ms), tonumber(beat_ms))
  end
  local membership = {now = now, nodes = {}, edition = call("GET", EDITION) or ""}
  membership.rulesets_edition = call("GET", library("").edition) or ""
  membership.hosts_edition = call("GET", HOSTS_EDITION) or ""
  for id, one in pairs(nodes) do membership.nodes[id] = one.address end
  if membership.edition ~= known_edition then membership.leases = hash(LEASES) end
  return cjson.encode(membership)
end

function operations.leave(node)
  return call("HDEL", NODES, node)
end

local function grant(code, node, last_epoch)
  -- The time is in it so that no epoch comes twice, even from a store that has lost its latest writes.
  local lease = string.format("%s %d", node, math.max(last_epoch + 1, now))
  call("HSET", LEASES, code, lease)
  call("SET", EDITION, instant .. code)
  return lease
end

function operations.claim(code, node)
  if call("HEXISTS", LEASES, code) == 1 then return false end
  call("UNLINK", pictures(code), cache(code)) -- A node of a release without these leaves them when it deletes a session.
  return grant(code, node, 0)
end

function operations.take(code, node)
  local owner, epoch = string.match(call("HGET", LEASES, code) or "", "(%S+) (%d+)")
  return owner ~= nil and (owner == node or call("HEXISTS", NODES, owner) == 0) and grant(code, node, epoch)
end

-- Journals. Each is a stream with an entry for each commit, and is changed only under the current lease.

local function fenced(change)
  return function(code, lease, ...)
    if call("HGET", LEASES, code) ~= lease then return "fenced" end
    return change(code, ...) or "done"
  end
end

-- Gives a lease to another node, which then finds it in the membership and takes the session.
operations.transfer = fenced(function(code, node)
  grant(code, node, string.match(call("HGET", LEASES, code), " (%d+)"))
end)

local function size_of(code, game)
  return tonumber(call("HGET", sizes(code), game) or 0)
end

operations.append = fenced(function(code, game, offset, data)
  local size = size_of(code, game)
  if size == offset + #data then return end -- It has come twice, because the first reply was lost.
  if size ~= tonumber(offset) then return "out of step" end
  call("XADD", journal(code, game), "*", "data", data)
  call("HSET", sizes(code), game, size + #data)
end)

operations.cut = fenced(function(code, game, wanted)
  local excess = size_of(code, game) - wanted
  if excess < 0 then return "out of step" end
  while excess > 0 do
    local last = call("XREVRANGE", journal(code, game), "+", "-", "COUNT", 1)[1]
    local data = last[2][2]
    call("XDEL", journal(code, game), last[1])
    if #data > excess then call("XADD", journal(code, game), "*", "data", data:sub(1, #data - excess)) end
    excess = excess - #data
  end
  call("HSET", sizes(code), game, wanted)
end)

operations.write_checkpoint = fenced(function(code, data)
  call("SET", checkpoint(code), data)
end)

operations.write_cached = fenced(function(code, name, data)
  call("HSET", cache(code), name, data)
end)

operations.delete_cached = fenced(function(code, name)
  call("HDEL", cache(code), name)
end)

operations.write_picture = fenced(function(code, name, data)
  call("HSET", pictures(code), name, data)
end)

operations.delete_picture = fenced(function(code, name)
  call("HDEL", pictures(code), name)
end)

operations.delete = fenced(function(code)
  for game in pairs(hash(sizes(code))) do call("UNLINK", journal(code, game)) end
  call("UNLINK", sizes(code), checkpoint(code), pictures(code), cache(code))
  call("HDEL", LEASES, code)
  call("SET", EDITION, instant .. code)
end)

function operations.games(code)
  return call("HKEYS", sizes(code))
end

-- Returns the commits after an entry, joined, and the last one's id; or nothing at the journal's end.
function operations.read(code, game, after, most)
  local entries, parts = call("XRANGE", journal(code, game), "(" .. after, "+", "COUNT", most), {}
  for i, entry in ipairs(entries) do parts[i] = entry[2][2] end
  return #entries > 0 and {table.concat(parts), entries[#entries][1]}
end

function operations.last_entry(code, game)
  local last = call("XREVRANGE", journal(code, game), "+", "-", "COUNT", 1)[1]
  return last ~= nil and last[1]
end

function operations.read_checkpoint(code)
  return call("GET", checkpoint(code))
end

function operations.read_picture(code, name)
  return call("HGET", pictures(code), name)
end

function operations.read_cached(code, name)
  return call("HGET", cache(code), name)
end

local function field_sizes(key)
  local found = {}
  for i, name in ipairs(call("HKEYS", key)) do found[i] = {name, call("HSTRLEN", key, name)} end
  return found
end

function operations.picture_sizes(code)
  return field_sizes(pictures(code))
end

function operations.cached_sizes(code)
  return field_sizes(cache(code))
end

-- Web Push

function operations.push_key(new_key)
  call("SET", PUSH_KEY, new_key, "NX")
  return call("GET", PUSH_KEY)
end

-- Named hosts

function operations.hosts()
  return {call("GET", HOSTS_EDITION) or "", call("GET", HOSTS) or ""}
end

function operations.put_hosts(before, after)
  if (call("GET", HOSTS) or "") ~= before then return false end
  call("SET", HOSTS, after)
  return call("SET", HOSTS_EDITION, instant)
end

-- Saved games. The first argument of each operation is a host's id.

local function in_library(operation)
  return function(host, ...) return operation(library(host), ...) end
end

operations.rulesets = in_library(function(keys)
  return cjson.encode({call("GET", keys.edition) or "", hash(keys.sums), hash(keys.private)})
end)

operations.ruleset = in_library(function(keys, id)
  return call("HGET", keys.texts, id)
end)

-- Saves a game, or without a text deletes it, unless another node has changed any since `edition`.
operations.put_ruleset = in_library(function(keys, edition, id, text, is_private)
  if (call("GET", keys.edition) or "") ~= edition then return false end
  if text then
    call("HSET", keys.texts, id, text)
    call("HSET", keys.sums, id, redis.sha1hex(text))
  else
    call("HDEL", keys.texts, id)
    call("HDEL", keys.sums, id)
  end
  if is_private == "1" then call("HSET", keys.private, id, 1) else call("HDEL", keys.private, id) end
  return call("SET", keys.edition, instant)
end)

operations.erase_rulesets = in_library(function(keys)
  return call("UNLINK", keys.texts, keys.sums, keys.private, keys.edition, keys.pictures)
end)

operations.ruleset_picture = in_library(function(keys, name)
  return call("HGET", keys.pictures, name)
end)

operations.ruleset_picture_sizes = in_library(function(keys)
  return field_sizes(keys.pictures)
end)

operations.put_ruleset_picture = in_library(function(keys, name, data)
  return call("HSET", keys.pictures, name, data)
end)

-- Deletes the pictures that are not among the words of `used`, unless a game has changed since `edition`.
operations.keep_ruleset_pictures = in_library(function(keys, edition, used)
  if (call("GET", keys.edition) or "") ~= edition then return false end
  local is_used = {}
  for name in used:gmatch("%S+") do is_used[name] = true end
  for _, name in ipairs(call("HKEYS", keys.pictures)) do
    if not is_used[name] then call("HDEL", keys.pictures, name) end
  end
  return true
end)

return operations[ARGV[1]](unpack(ARGV, 2))
