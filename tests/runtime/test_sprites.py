"""What a host draws from `atlas` and `sprites` is the picture of graze-cli render, in every binding."""
import base64
import json
import math
import os
import shutil
import struct
import sys
import tempfile
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy
import pygame

from test_hashes import HERE, PROFILES, ROOT, RUNTIME, run

sys.path.insert(0, str(RUNTIME / "python"))
import graze  # noqa: E402

ASSAULT = ROOT / "resources/profiles/assault.json"
DRESS = ROOT / "tests/data/dress-sink.json"
STEPS, SCALE = 150, 2  # As in the hosts' programs.
ONE_BULLET = json.dumps({"version": 1, "canvas": {"width": 4000, "height": 4000}, "bodies": {"b": {}},
                         "emitters": {"e": {"body": "b", "volleys": 1, "speed": 600}}})


def pictures_profile():
    """It shows a picture of each format, a JPEG in each of EXIF's orientations, and damaged pictures."""
    files = {name: base64.b64decode(text) for name, text in json.loads((HERE / "pictures.json").read_text()).items()}
    for turn in range(1, 9):
        mark, order = (b"MM", ">") if turn % 2 else (b"II", "<")
        exif = b"Exif\0\0" + mark + struct.pack(order + "HIHHHIHHI", 42, 8, 1, 0x112, 3, 1, turn, 0, 0)
        files[f"jpeg {turn}"] = b"\xff\xd8\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + files["jpeg"][2:]
    files |= {"cut png": files["png"][:80], "cut webp": files["lossy webp"][:80], "no picture": b"ABC"}
    return json.dumps({
        "version": 1,
        "pictures": {name: {"data": "data:image/png;base64," + base64.b64encode(file).decode()}
                     for name, file in files.items()},
        "bodies": {name: {"look": {"picture": name, "size": 48}, "spin": 7 * (i % 2)} for i, name in enumerate(files)},
        "emitters": {name: {"body": name, "volleys": 1, "speed": 0} for name in files},
        "timeline": [{"emitter": name, "x": 80 + i % 5 * 80, "y": 80 + i // 5 * 80} for i, name in enumerate(files)]})


def read_dump(path):
    """The pages, batches and instances that one of the hosts' programs wrote."""
    with open(path, "rb") as file:
        page_count, batch_count, count = numpy.fromfile(file, "u4", 3)
        pages = []
        for _ in range(page_count):
            width, height = numpy.fromfile(file, "u4", 2)
            pages.append(numpy.fromfile(file, "u1", 4 * width * height).reshape(height, width, 4))
        batches = numpy.fromfile(file, "u4", 4 * batch_count).reshape(-1, 4).tolist()
        return pages, batches, numpy.fromfile(file, "f4").reshape(count, 13)


def draw(screen, page, adds, instance, is_straight):
    """Does for one instance what a graphics card does."""
    x, y, width, height = instance[:4] * SCALE
    angle, left, top, columns, rows = instance[4:9]
    reach = math.hypot(width, height) / 2
    down, across = (slice(*numpy.clip([int(centre - reach), int(centre + reach) + 1], 0, side))
                    for centre, side in zip((y, x), screen.shape))
    dy, dx = numpy.mgrid[down, across] + 0.5 - numpy.array([y, x])[:, None, None]
    u = (dx * math.cos(angle) + dy * math.sin(angle)) / width + 0.5
    v = (dy * math.cos(angle) - dx * math.sin(angle)) / height + 0.5
    inside = (u >= 0) & (u < 1) & (v >= 0) & (v < 1)
    column, right = numpy.divmod(left + u[inside] * columns - 0.5, 1)
    row, below = numpy.divmod(top + v[inside] * rows - 0.5, 1)
    color = instance[9:] * sum(
        page[row.astype(int) + j, column.astype(int) + i] * (abs(1 - i - right) * abs(1 - j - below))[:, None]
        for i in (0, 1) for j in (0, 1))
    alpha, beneath = color[:, 3:] / 255, screen[down, across]
    blended = color[:, :3] * (alpha if is_straight else 1) + beneath[inside] * (1 if adds else 1 - alpha)
    beneath[inside] = numpy.minimum(blended, 255)


class Sprites(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def assert_drawn_as_by_the_editor(self, profile, pages, batches, instances, is_straight=False):
        run(os.environ["GRAZE_CLI"], "render", profile, "-o", self.folder / "wanted.png", "--no-hud", "--hold", "fire",
            "--at", str(STEPS / 60), "--scale", str(SCALE))
        wanted = pygame.surfarray.array3d(pygame.image.load(self.folder / "wanted.png")).swapaxes(0, 1)
        screen = numpy.zeros(wanted.shape)
        for page, adds, first, count in batches:
            for instance in instances[first:first + count]:
                draw(screen, pages[page], adds, instance, is_straight)
        difference = abs(screen - wanted).max(axis=2)
        # The painter of graze-cli rounds differently, which shows mostly at the sprites' edges.
        self.assertLess(difference.mean(), 1.5)
        self.assertLess((difference > 48).sum(), 100)

    def test_every_binding_gives_the_editors_picture_and_the_same_run(self):
        shutil.copy(RUNTIME / "lib/libgraze.so", self.folder)
        shutil.copytree(RUNTIME / "python/graze", self.folder / "graze")
        shutil.copytree(RUNTIME / "js", self.folder / "node_modules/graze")
        for name in ("sprites.py", "sprites.mjs"):
            shutil.copy(HERE / name, self.folder)
        run("mcs", "-out:sprites.exe", HERE / "WriteSprites.cs", RUNTIME / "csharp/Graze.cs", cwd=self.folder)
        run("cc", HERE / "sprites.c", f"-I{RUNTIME}/include", f"-L{RUNTIME}/lib", f"-Wl,-rpath,{RUNTIME}/lib",
            "-lgraze", cwd=self.folder)
        (self.folder / "pictures.json").write_text(pictures_profile())
        hosts = [("./a.out",), (sys.executable, "sprites.py"), ("node", "sprites.mjs"), ("mono", "sprites.exe")]
        for profile in (ASSAULT, DRESS, self.folder / "pictures.json"):
            undrawn = json.loads(run(os.environ["GRAZE_CLI"], "simulate", profile, f"--steps={STEPS}", "--hold=fire"))
            drawn = None
            for host in hosts:
                with self.subTest(profile=profile.name, host=host[-1]):
                    self.assertEqual(run(*host, profile, "dump", cwd=self.folder).strip(), undrawn["hash"])
                    pages, batches, instances = read_dump(self.folder / "dump")
                    if not drawn:  # The others must have the same numbers, and so the same picture.
                        drawn = pages, batches, instances
                        self.assert_drawn_as_by_the_editor(profile, *drawn)
                    numpy.testing.assert_equal((pages, batches, instances), drawn)

    def test_straight_alpha_gives_the_same_picture(self):
        game = graze.Game(DRESS)
        pages = [numpy.frombuffer(pixels, "u1").reshape(height, width, 4)
                 for width, height, pixels in game.atlas(SCALE, straight_alpha=True)]
        for _ in range(STEPS):
            game.step("fire")
        sprites = game.sprites()
        batches = [(page, blend == "add", first, count) for page, blend, first, count in sprites.batches]
        instances = numpy.asarray(sprites.instances).reshape(-1, 13)
        self.assert_drawn_as_by_the_editor(DRESS, pages, batches, instances, is_straight=True)

    def test_drawing_changes_neither_the_pages_nor_the_run(self):
        for profile in PROFILES:
            with self.subTest(profile.name):
                drawn, undrawn = graze.Game(profile), graze.Game(profile)
                pages = drawn.atlas()
                for step in range(900):
                    for game in (drawn, undrawn):
                        game.step("fire", "left" if step % 200 < 100 else "right", "bomb" if step == 300 else "fire")
                    if step % 7 == 0:
                        self.assertLess(max(batch.page for batch in drawn.sprites(0.5).batches), len(pages))
                self.assertTrue(drawn.atlas() == pages)
                self.assertEqual((drawn.hash, drawn.checksum), (undrawn.hash, undrawn.checksum))

    def field_with_a_bullet(self):
        field = graze.Field(ONE_BULLET)
        field.start("e", 3000, 2000)
        for _ in range(3):
            field.step(player=(100, 100))
        return field

    def test_blend_goes_from_the_previous_step_to_the_present_one(self):
        field = self.field_with_a_bullet()
        [y] = field.bodies().y
        for scale in (1, 3):
            field.atlas(scale)
            for blend, place in [(1, y), (0.4, y - 6), (0, y - 10)]:
                sprites = field.sprites(blend)
                *_, row = sprites.rows(sprites.batches[-1])
                numpy.testing.assert_allclose(row[:2], (3000, place), atol=0.01)

    def test_a_field_has_no_background_or_player_unless_asked(self):
        def places(**options):
            numbers = field.sprites(**options).instances
            return {(round(x), round(y)) for x, y in zip(numbers[0::13], numbers[1::13])}

        field = self.field_with_a_bullet()
        bullet = places()
        self.assertEqual(len(bullet), 1)
        self.assertEqual(places(background=True) - bullet, {(2000, 2000)})
        self.assertIn((100, 100), places(player=True))
        self.assertEqual(places(view=(2800, 1900, 400, 300)), bullet)
        self.assertEqual(places(view=(200, 300, 400, 300), background=True), {(400, 450)})
        self.assertEqual(places(view=(-900, 0, 400, 300), background=True), set())
        field.step()
        self.assertEqual(places(player=True), places())

    def test_the_player_shows_the_hitbox_that_the_host_has_set(self):
        field = self.field_with_a_bullet()
        pages = [bytes(page.pixels) for page in field.atlas()]
        field.set_player_hitbox(graze.circle(0, 0, 40))
        numbers = field.sprites(player=True).instances
        places = zip(numbers[0::13], numbers[1::13])
        on_the_rim = [(x, y) for x, y in places if abs(math.hypot(x - 100, y - 100) - 40) < 1]
        self.assertEqual({(x > 100, y > 100) for x, y in on_the_rim}, {(a, b) for a in (0, 1) for b in (0, 1)})
        self.assertEqual([bytes(page.pixels) for page in field.atlas()], pages)

    def test_an_enemy_that_the_host_kills_explodes(self):
        field = graze.Field(ONE_BULLET.replace('"b": {}', '"b": {"role": "enemy"}'))
        field.start("e", 100, 100)
        field.step()
        field.damage(0, 100)
        self.assertEqual([field.step() for _ in range(3)], [[]] * 3)
        self.assertEqual(field.live, 0)
        self.assertGreater(len(field.sprites()), 0)

    def test_a_picture_outlasts_the_next(self):
        field = self.field_with_a_bullet()
        first = field.sprites()
        numbers = first.instances.tolist()
        field.step()
        self.assertNotEqual(field.sprites().instances.tolist(), numbers)
        self.assertEqual(first.instances.tolist(), numbers)

    def test_a_finished_game_stands_still(self):
        replay = graze.Replay(ROOT / "tests/data/shooter.replay.json")
        while not replay.finished:
            replay.step()
        self.assertEqual(replay.sprites(0).instances, replay.sprites(1).instances)

    def test_copies_keep_their_atlas_and_draw_on_any_thread(self):
        def pictures(game):
            return [(game.step("fire"), game.sprites().instances.tobytes()) for _ in range(200)]

        game = graze.Game(ASSAULT)
        game.atlas(2, straight_alpha=True)
        copies = [game.copy() for _ in range(3)]
        wanted = pictures(game)
        game.atlas(1)
        game.close()
        with ThreadPoolExecutor(3) as pool:
            self.assertTrue(list(pool.map(pictures, copies)) == [wanted] * 3)

    def test_bad_arguments_are_named(self):
        field = self.field_with_a_bullet()
        for call, message in [(lambda: field.atlas(0), "scale: 0 is out of range; the limits are 0.125 to 8"),
                              (lambda: field.atlas(math.nan), "scale: NaN"), (lambda: field.atlas("big"), "scale: "),
                              (lambda: field.sprites(1.5), "blend: 1.5 is out of range; the limits are 0 to 1"),
                              (lambda: field.sprites(view=(0, 0)), "view: expected the four numbers"),
                              (lambda: field.sprites(view=(0, 0, -1, 1)), "view: -1 is out of range")]:
            with self.assertRaisesRegex(graze.Error, message):
                call()


if __name__ == "__main__":
    unittest.main()
