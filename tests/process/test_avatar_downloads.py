import io

from PIL import Image

PINK = (255, 1, 254)


async def test_table_does_not_wait_for_avatars_and_shows_downloaded_ones(fake_discord, create_bot):
    Image.new("RGB", (128, 128), PINK).save(file := io.BytesIO(), "PNG")
    fake_discord.avatars = {1: file.getvalue(), 2: file.getvalue()}
    requests = []

    def get_delay(request):
        requests.append(request)
        return 60 if request.path.startswith("/cdn/avatars/2/") else 0

    fake_discord.get_request_delay = get_delay
    channel = fake_discord.create_channel()
    await create_bot().start()
    await fake_discord.seat_members(channel, [1, 2, 3], mode="holdem")
    await fake_discord.run_command(channel, 1, "deal")
    await fake_discord.wait_until(lambda: fake_discord.get_actor_id(channel), timeout_seconds=8)
    bodies = [await request.read() for request in requests if request.content_type.startswith("multipart/")]
    table_body = [body for body in bodies if b"table.png" in body][-1]
    image = Image.open(io.BytesIO(table_body[table_body.index(b"\x89PNG") :])).convert("RGB")
    assert PINK in {colour for _, colour in image.getcolors()}
