"""A Redis store's keys as msgpack, which loads into any version of Redis or Valkey."""

import msgpack


async def dump(redis):
    readers = {b"string": ["GET"], b"hash": ["HGETALL"], b"stream": ["XRANGE", "-", "+"]}
    keys = []
    for key in sorted(await redis.command("KEYS", "*")):
        command, *more = readers[sort := await redis.command("TYPE", key)]
        keys.append([key, sort, await redis.command(command, key, *more)])
    return msgpack.packb(keys)


async def load(redis, data):
    for key, sort, value in msgpack.unpackb(data):
        if sort == b"string":
            await redis.command("SET", key, value)
        elif sort == b"hash":
            await redis.command("HSET", key, *value)
        else:
            for id, fields in value:
                await redis.command("XADD", key, id, *fields)
