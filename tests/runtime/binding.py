"""Each call of the Python binding reaches the right place in graze.h. ApiTest holds the rules themselves."""
import copy
import io
import tempfile
import unittest
import wave
from pathlib import Path

import graze

TEXT = """{"version": 1, "name": "弾", "constants": {"pace": 60},
"bodies": {"b": {"look": {"colors": ["#f00", "#00ff0080"], "image": "data:image/png;base64,QUJD", "size": [8, 6]}},
"foe": {"role": "enemy", "hp": 2, "spin": 60, "hitbox": {"type": "aabb", "w": 4, "h": 2}}},
"emitters": {"e": {"body": "b", "count": 2, "variant": "i", "aim": "parent", "speed": "pace + 60*rank", "volleys": 1},
"f": {"body": "foe", "speed": 0}}}"""


class Binding(unittest.TestCase):
    def test_describes_the_profile(self):
        field = graze.Field(TEXT.encode("utf-16"))
        self.assertEqual((field.name, field.width, field.height, field.step_rate), ("弾", 480, 640, 60))
        self.assertEqual((field.emitters, field.background), (("e", "f"), (11, 18, 32, 255)))
        bullet, foe = field.kinds
        self.assertEqual((bullet.color(3), bullet.image, bullet.image_size), ((0, 255, 0, 128), b"ABC", (8, 6)))
        self.assertEqual((bullet.hitbox_turns, bullet.look_turns), (False, True))
        self.assertEqual((foe.role, foe.hitbox, foe.image), ("enemy", (graze.box(-2, -1, 4, 2),), None))
        self.assertEqual(field.player_kind.look, (graze.circle(0, 0, 3),))

    def test_tells_the_music_of_a_clip(self):
        text = '{"version": 1, "music": "a", "sounds": {"a": {}, "b": {}}, "timeline": [{"start": 1, "music": "b"}]}'
        game, field = graze.Game(text), graze.Field(text)
        for steps, name, seconds in (31, "a", 0.5), (45, "b", 0.25):
            for _ in range(steps):
                game.step()
                field.step()
            self.assertEqual((game.music.name, game.music_seconds, field.music.name), (name, seconds, "a"))

    def test_a_campaign(self):
        game = graze.Game(Path("two-stages.json"), ship="slow")
        events = [event for _ in range(99) for event in game.step()]
        self.assertEqual([(e.type, e.body) for e in events], [("stage", ""), ("hit", "mine"), ("hit", "mine")])
        self.assertEqual((game.name, game.stage, game.steps, game.outcome, game.continues), ("Two", 2, 37, "lost", 1))
        game.use_continue()
        self.assertEqual((game.outcome, game.continues, game.bombs), ("playing", 0, 1))
        self.assertEqual(graze.Field(Path("two-stages.json"), stage=2).emitters, ("mines",))

    def test_fires_and_hits(self):
        field = graze.Field(TEXT, rank=1, constants={"pace": 540})
        emitter = field.start("e", x=1, y=2)
        emitter.move_to(100, 200)
        emitter.turn_to(90)
        field.set_player_hitbox(graze.capsule((0, 0), (0, 50), 1))
        self.assertEqual((field.step(), emitter.finished), ([], True))
        first = field.bodies("vx", "variant", "armed", "y")
        self.assertEqual([list(first.vx), list(first.variant), list(first.armed)], [[600, 600], [0, 1], [1, 1]])
        later = copy.deepcopy(field)
        self.assertEqual(later.step((110, 160), shielded=True), [])
        self.assertEqual(field.step((110, 160)), [("hit", 0, "b", 110, 200, 0), ("hit", 1, "b", 110, 200, 0)])
        self.assertEqual((len(field.bodies()), later.live, later.emitter(emitter).finished), (0, 2, True))

    def test_arrays_keep_their_values(self):
        field = graze.Field(TEXT, rank=0)
        field.start("e")
        kept = []
        for _ in range(6):
            field.step()
            kept.append(field.bodies().y[1:])
            field.bodies()
        self.assertEqual([y[0] for y in kept], [0, 1, 2, 3, 4, 5])

    def test_changes_between_steps(self):
        field = graze.Field(TEXT)
        field.set_rank(0)
        field.set_constant("pace", 0)
        field.start("f", 50, 50)
        for salt in range(40):
            field.start("e", 50, 50, salt=salt)
        field.start("e").stop()
        field.step()
        field.step()
        self.assertEqual(field.overlap(graze.circle(50, 45.5, 1), "bullet"), list(range(1, 81)))
        self.assertEqual((field.bodies().angle[0], field.bodies().kind[0]), (1, 1))
        self.assertEqual([field.damage(0)[0].type, field.damage(0)[0].type], ["damage", "kill"])
        self.assertEqual((field.remove([0, 1, 2]), field.clear(), field.score), (2, 78, 1))

    def test_variables(self):
        field = graze.Field('{"version": 1, "variables": {"k": 2}, "triggers": [{"on": "step", "set": {"k": "k*3"}}]}')
        field.set_variable("K", field.variable("k") + 0.5)
        field.step()
        self.assertEqual(field.variable("k"), 7.5)
        self.assertRaisesRegex(graze.Error, "nearest is", field.variable, "m")

    def test_a_stage(self):
        game = graze.Game(Path("small-stage.json"))
        game.step("bomb")
        self.assertEqual((game.bombs, game.power, game.live), (1, 1, 2))
        field = graze.Field(Path("small-stage.json"), level="hard", timeline=True)
        self.assertEqual((field.phase, field.kinds[0].hitbox_upright), (None, (False, True)))
        field.set_power(4)
        self.assertEqual([event.type for event in field.step((300, 300), focus=True)], ["collect"])
        field.damage(0)
        self.assertEqual((field.phase, field.power), (("弾", 0, 0.75, 1, 0, "boss"), 6))
        field.step()
        self.assertEqual((field.tails(), list(field.bodies("mirrored").mirrored)), ([(1, (100, 50), (95, 50))], [0, 1]))
        self.assertEqual((field.damage(0, 0.5)[0].type, field.phase.health), ("damage", 0.625))
        self.assertEqual([event.type for event in field.damage(0, 9)], ["damage", "phase end"])
        self.assertEqual(field.phase, (None, 1, 1, None, 0, "boss"))

    def test_sheets_and_sounds(self):
        field = graze.Field(Path("small-show.json"))
        packed, plain = field.kinds
        self.assertEqual((packed.image, packed.frames[1], packed.frame_size), (b"DEF", (10, 1, 4, 5, 2, 3), (8, 9)))
        self.assertEqual((packed.tint, packed.image_angle, plain.style, plain.frames), (True, 90, "kunai", ()))
        field.start("e", 30, 40)
        self.assertEqual([(e.type, e.sound, e.kind, e.id, e.x) for e in field.step()], [("sound", "beep", 1, 1, 30)])
        self.assertEqual([field.step((300 + 9 * k, 500)) for k in range(10)], [[]] * 10)
        self.assertEqual((list(field.bodies("frame", "armed").frame), field.player_frame), ([1, 1, 1], 2))
        self.assertEqual((field.player_kind.grid, field.music.name, field.music.volume), ((3, 1), "tune", 0.25))
        self.assertEqual((field.sound_file("tune"), len(field.samples("tune"))), (b"OggS", 0))
        self.assertAlmostEqual(field.samples("beep")[125], 0.5)
        with wave.open(io.BytesIO(field.sound_file("beep"))) as file:
            self.assertEqual((file.getnframes(), file.getframerate()), (4410, graze.SAMPLE_RATE))
        with self.assertRaisesRegex(graze.Error, "tune, beep"):
            field.samples("boop")

    def test_overlap_is_asked_for_what_is_warming_up(self):
        field = graze.Field(TEXT.replace('"b": {', '"b": {"warmup": 1, '))
        field.start("e")
        field.step()
        dot = graze.circle(0, 0, 1)
        self.assertEqual((field.overlap(dot), field.overlap(dot, unarmed=True)), ([], [0, 1]))

    def test_copies_part_ways(self):
        field = graze.Field(TEXT)
        twin = field.copy()
        self.assertEqual(twin.checksum, field.checksum)
        first = field.start("e")
        twin.start("f")
        self.assertEqual(twin.hash, field.hash)
        self.assertNotEqual(twin.checksum, field.checksum)
        with self.assertRaisesRegex(graze.Error, "not started in this field"):
            twin.emitter(first)

    def test_a_field_gets_over_a_formula_with_no_value(self):
        field = graze.Field(TEXT.replace('"speed": 0', '"speed": "1/i"'))
        faulty = field.start("f")
        field.start("e")
        with self.assertRaisesRegex(graze.Error, "emitters.f.speed") as caught:
            field.step((0, 0))
        faulty.stop()
        self.assertEqual(([event.type for event in caught.exception.events], field.step()), (["hit", "hit"], []))

    def test_a_wrong_type_is_an_error_that_names_the_argument(self):
        field = graze.Field(TEXT)
        for call, words in [(lambda: field.damage(0, None), "points"), (lambda: field.damage(1.5), "id"),
                            (lambda: field.remove([-1]), "id"), (lambda: field.set_rank("hard"), "rank"),
                            (lambda: field.set_power([]), "power"), (lambda: field.set_constant("pace", None), "pace"),
                            (lambda: field.start("e").turn_to((1, 0)), "heading"), (lambda: field.start(0), "string"),
                            (lambda: field.overlap(graze.circle(0, 0, None)), "radius"),
                            (lambda: graze.Field(TEXT, seed=0.5), "seed"), (lambda: graze.Game(TEXT).step(7), "7")]:
            self.assertRaisesRegex(graze.Error, words, call)

    def test_errors(self):
        with graze.Field(TEXT) as closed:
            emitter = closed.start("e")
        for call, status, words in [(lambda: graze.Game("{"), "bad text", "ends too early"),
                                    (lambda: graze.Game(TEXT).step("jump"), "bad argument", "jump"),
                                    (lambda: graze.Game(TEXT, seed=2**64), "bad argument", "seed"),
                                    (lambda: graze.Field(TEXT).start("e\0"), "bad argument", "no emitter"),
                                    (lambda: graze.Field(TEXT).step((float("nan"), 0)), "bad argument", "NaN"),
                                    (lambda: graze.Field("pattern.json"), "bad text", "file's name"),
                                    (lambda: graze.Field(TEXT).overlap((1, 2, 3, 4)), "bad argument", "box"),
                                    (lambda: graze.Field({"version": 1}), "bad argument", "json.dumps"),
                                    (lambda: graze.Field(TEXT).start("e", (1, 2)), "bad argument", "x and y"),
                                    (lambda: graze.Field(TEXT).step(1 / 60), "bad argument", "x and y"),
                                    (closed.bodies, "bad handle", "destroyed"), (emitter.stop, "bad handle", "run")]:
            with self.assertRaisesRegex(graze.Error, words) as caught:
                call()
            self.assertEqual(caught.exception.status, status)

    def test_an_array_that_was_not_read_says_so(self):
        with self.assertRaisesRegex(AttributeError, "ask for it by name"):
            graze.Field(TEXT).bodies().vx

    def test_a_path_is_read(self):
        with tempfile.NamedTemporaryFile() as file:
            Path(file.name).write_bytes(TEXT.encode())
            self.assertEqual(graze.Field(Path(file.name)).emitters, ("e", "f"))

    def test_bulletml_in_its_own_encoding(self):
        text = '<?xml version="1.0" encoding="Shift_JIS"?><bulletml><action label="top弾"><fire><bullet/></fire>' \
               '</action></bulletml>'
        for content in (text, text.encode("shift_jis")):
            game = graze.Game(content)
            game.step()
            self.assertEqual((game.fired, game.outcome, game.lives, game.player), (1, "playing", 1, (240, 560)))


unittest.main()
