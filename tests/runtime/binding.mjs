// Each call of the JavaScript binding reaches the right place in graze.h. ApiTest holds the rules themselves.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";
import { Field, Game, box, capsule, circle, instanceLength } from "graze";

const text = `{"version": 1, "name": "弾", "constants": {"pace": 60},
"bodies": {"b": {"look": {"colors": ["#f00", "#00ff0080"], "image": "data:image/png;base64,QUJD", "size": [8, 6]}},
"foe": {"role": "enemy", "hp": 2, "spin": 60, "hitbox": {"type": "aabb", "w": 4, "h": 2}}},
"emitters": {"e": {"body": "b", "count": 2, "variant": "i", "aim": "parent", "speed": "pace + 60*rank", "volleys": 1},
"f": {"body": "foe", "speed": 0}}}`;

test("describes the profile", () => {
    const field = new Field(Buffer.from("\ufeff" + text, "utf16le"));
    assert.deepEqual([field.name, field.width, field.height, field.stepRate], ["弾", 480, 640, 60]);
    assert.deepEqual([field.emitters, field.background.css], [["e", "f"], "#0b1220ff"]);
    const [bullet, foe] = field.kinds;
    assert.deepEqual([bullet.colors[1].rgb, bullet.imageUrl.slice(-4), bullet.imageSize], [0xff00, "QUJD", [8, 6]]);
    assert.deepEqual([bullet.hitboxTurns, bullet.lookTurns], [false, true]);
    assert.deepEqual([foe.role, foe.hitbox, foe.imageUrl], ["enemy", [box(-2, -1, 4, 2)], null]);
    assert.deepEqual(field.playerKind.look, [circle(0, 0, 3)]);
});

test("fires and hits", () => {
    const field = new Field(text, { rank: 1, constants: { pace: 540 } });
    const emitter = field.start("e", { x: 1, y: 2 });
    emitter.moveTo({ x: 3, y: 4 });
    emitter.moveTo(100, 200);
    emitter.turnTo(90);
    field.setPlayerHitbox(capsule([0, 0], { x: 0, y: 50 }, 1));
    assert.deepEqual([field.step(), emitter.finished], [[], true]);
    const first = field.bodies("vx", "variant", "armed", "id");
    const later = field.copy();
    assert.deepEqual(later.step({ player: [110, 160], shielded: true }), []);
    assert.deepEqual(field.step({ player: { x: 110, y: 160 } })[1], { type: "hit", id: 1, body: "b", kind: 0, x: 110, y: 200 });
    assert.deepEqual([...first.vx, ...first.variant, ...first.armed, ...first.id], [600, 600, 0, 1, 1, 1, 0, 1]);
    assert.deepEqual([field.bodies().length, later.live, later.emitter(emitter).finished], [0, 2, true]);
});

test("sheets and sounds", () => {
    const field = new Field(readFileSync("small-show.json"));
    const [packed, plain] = field.kinds;
    assert.deepEqual([packed.imageUrl.slice(-4), packed.frames[1], packed.frameSize],
        ["REVG", { x: 10, y: 1, width: 4, height: 5, left: 2, top: 3 }, [8, 9]]);
    assert.deepEqual([packed.tint, packed.imageAngle, plain.style, plain.frames], [true, 90, "kunai", []]);
    field.start("e", { x: 30, y: 40 });
    assert.deepEqual(field.step(), [{ type: "sound", sound: "beep", id: 1, body: "", kind: 1, x: 30, y: 40 }]);
    for (let k = 0; k < 10; ++k)
        assert.deepEqual(field.step({ player: [300 + 9 * k, 500] }), []);
    assert.deepEqual([[...field.bodies("frame").frame], field.playerFrame, field.playerKind.grid], [[1, 1, 1], 2, [3, 1]]);
    assert.deepEqual(field.music, { name: "tune", volume: 0.25, recordingUrl: "data:audio/ogg;base64,T2dnUw==" });
    assert.deepEqual([field.samples("beep").length, field.samples("beep")[125], field.samples("tune").length], [4410, 0.5, 0]);
    assert.throws(() => field.samples("boop"), /tune, beep/);
    assert.equal(new Field(text).music, null);
});

test("changes between steps", () => {
    const field = new Field(text);
    field.setRank(0);
    field.setConstant("pace", 0);
    field.start("f", { x: 50, y: 50 });
    field.start("e", { x: 50, y: 50, salt: 3 });
    field.start("e").stop();
    field.step();
    field.step();
    assert.deepEqual(field.overlap(circle(50, 45.5, 1), "bullet"), [1, 2]);
    assert.deepEqual([field.bodies().angle[0], field.bodies().kind[0]], [1, 1]);
    assert.deepEqual([field.damage(0)[0].type, field.damage(0)[0].type], ["damage", "kill"]);
    assert.deepEqual([field.remove([0, 1]), field.clear(), field.score], [1, 1, 1]);
});

test("a campaign", () => {
    const game = new Game(readFileSync("two-stages.json"), { ship: "slow" });
    const events = Array.from({ length: 99 }, () => game.step()).flat();
    assert.deepEqual(events.map((event) => event.body || event.type), ["stage", "mine", "mine"]);
    assert.deepEqual([game.name, game.stage, game.steps, game.outcome, game.continues], ["Two", 2, 37, "lost", 1]);
    game.useContinue();
    assert.deepEqual([game.outcome, game.continues, game.bombs], ["playing", 0, 1]);
    assert.deepEqual(new Field(readFileSync("two-stages.json"), { stage: 2 }).emitters, ["mines"]);
});

test("a stage", () => {
    const stage = readFileSync("small-stage.json");
    const counter = new Field('{"version": 1, "variables": {"k": 2}, "triggers": [{"on": "step", "set": {"k": "k*3"}}]}');
    counter.setVariable("K", counter.variable("k") + 0.5);
    counter.step();
    assert.equal(counter.variable("k"), 7.5);
    assert.throws(() => counter.variable("m"), /nearest is/);
    const game = new Game(stage);
    game.step("bomb");
    assert.deepEqual([game.bombs, game.power, game.live], [1, 1, 2]);
    const field = new Field(stage, { level: "hard", timeline: true });
    assert.deepEqual([field.phase, field.kinds[0].hitboxUpright], [null, [false, true]]);
    field.setPower(4);
    assert.deepEqual(field.step({ player: [300, 300], focus: true }).map((event) => event.type), ["collect"]);
    field.damage(0);
    assert.deepEqual(field.phase, { name: "弾", number: 0, health: 0.75, secondsLeft: 1, id: 0, body: "boss" });
    field.step();
    assert.deepEqual(field.tails(), [{ id: 1, start: [100, 50], end: [95, 50] }]);
    assert.deepEqual([...field.bodies("mirrored").mirrored, field.power], [0, 1, 6]);
    assert.deepEqual([field.damage(0, 0.5)[0].type, field.phase.health], ["damage", 0.625]);
    assert.deepEqual(field.damage(0, 9).map((event) => event.type), ["damage", "phase end"]);
});

test("overlap is asked for what is warming up", () => {
    const field = new Field(text.replace('"b": {', '"b": {"warmup": 1, '));
    field.start("e");
    field.step();
    assert.deepEqual([field.overlap(circle(0, 0, 1)), field.overlap(circle(0, 0, 1), null, { unarmed: true })], [[], [0, 1]]);
});

test("copies part ways", () => {
    const field = new Field(text);
    const twin = field.copy();
    assert.equal(twin.checksum, field.checksum);
    const first = field.start("e");
    twin.start("f");
    assert.equal(twin.hash, field.hash);
    assert.notEqual(twin.checksum, field.checksum);
    assert.throws(() => twin.emitter(first), /not started in this field/);
});

test("a field gets over a formula with no value", () => {
    const field = new Field(text.replace('"speed": 0', '"speed": "1/i"'));
    const faulty = field.start("f");
    field.start("e");
    assert.throws(() => field.step({ player: [0, 0] }), (error) =>
        /emitters.f.speed/.test(error.message) && error.events.map(({ type }) => type).join() === "hit,hit");
    faulty.stop();
    assert.deepEqual(field.step(), []);
});

test("errors", () => {
    const closed = new Field(text);
    closed.destroy();
    for (const [call, status, message] of [
        [() => new Game("{"), "bad text", /ends too early/],
        [() => new Game(Buffer.from('{"version": 1, "name": "\xff"}', "latin1")), "bad text", /not UTF-8/],
        [() => new Game(JSON.parse(text)), "bad argument", /JSON.stringify/],
        [() => new Game(text).step("jump"), "bad argument", /jump/],
        [() => new Game(text, { seed: 0.5 }), "bad argument", /seed/],
        [() => new Field(text).step({ player: [NaN, 0] }), "bad argument", /NaN/],
        [() => new Field(text).step([1, 2]), "bad argument", /player/],
        [() => new Field(text).step({ palyer: [1, 2] }), "bad argument", /no option "palyer"/],
        [() => new Field(text).step({ player: 3 }), "bad argument", /a place is/],
        [() => new Field(text, { fixed_random: 0.5 }), "bad argument", /fixedRandom/],
        [() => new Field(text).start("e", [1, 2]), "bad argument", /one object/],
        [() => new Field(text).clear({ role: "bullet" }), "bad argument", /as a string/],
        [() => new Field(text).overlap({ x: 1, y: 2, width: 3, height: 4 }), "bad argument", /box/],
        [() => new Field("pattern.json"), "bad text", /file's name/],
        [() => new Field("<!DOCTYPE HTML>\n<html>404"), "bad text", /missing/],
        [() => new Field(Promise.resolve(text)), "bad argument", /await/],
        [() => closed.bodies(), "bad handle", /destroyed/],
        [() => new Game(text.replace('"speed": 0}}', '"speed": "1/0"}}, "timeline": [{"emitter": "f"}]')).step(), "stopped", /step 1/],
    ])
        assert.throws(call, { name: "GrazeError", status, message });
});

test("BulletML in its own encoding", () => {
    const game = new Game(Buffer.from('<?xml version="1.0" encoding="Shift_JIS"?><bulletml><action label="top\x92\x65">' +
        "<fire><bullet/></fire></action></bulletml>", "latin1"));
    game.step();
    assert.deepEqual([game.fired, game.outcome, game.lives, game.player], [1, "playing", 1, [240, 560]]);
});

test("a profile in UTF-16 or UTF-32, and files whose encoding is wrong", () => {
    const profile = '{"version": 1, "bodies": {"弾𝄞": {}}}';
    const utf16 = Buffer.from("\ufeff" + profile, "utf16le");
    const utf32 = Buffer.from(Uint32Array.from(profile, (each) => each.codePointAt(0)).buffer);
    for (const bytes of [utf16, Buffer.from(utf16).swap16(), utf32, Buffer.from(utf32).swap32()])
        assert.equal(new Field(bytes).kinds[0].name, "弾𝄞");
    const declaring = (encoding) => Buffer.from(`<?xml version="1.0" encoding="${encoding}"?>\n<bulletml \x92\x20/>`, "latin1");
    assert.throws(() => new Game(declaring("CP932")), { message: /Line 2, column 11.*not valid CP932/ });
    assert.throws(() => new Game(declaring("Klingon")), { message: /unknown encoding .Klingon/ });
});

test("sprites leave runs, emitters and earlier arrays as they were", () => {
    const field = new Field(text);
    const emitter = field.start("f", { x: 100, y: 50 });
    field.step({ player: [300, 300] });
    const [{ x }, checksum] = [field.bodies(), field.checksum];
    const sprites = field.sprites();
    assert.deepEqual([field.checksum, x[0], emitter.finished], [checksum, 100, false]);
    assert.deepEqual([...sprites.instances.subarray(0, 2)], [100, 50]);
    assert.equal(sprites.instances.length, sprites.length * instanceLength);
    assert.ok(field.sprites({ player: true }).length > sprites.length);
    assert.equal(field.sprites({ background: true }).length, sprites.length + 1);
    assert.equal(field.sprites({ view: [300, 300, 50, 50] }).length, 0);
    assert.equal(field.sprites({ reuse: sprites }).instances.buffer, sprites.instances.buffer);
    assert.notDeepEqual(field.atlas({ straightAlpha: true })[0].pixels, field.atlas()[0].pixels);
    assert.throws(() => field.atlas({ scale: 0 }), /scale: 0 is out of range/);
    assert.throws(() => field.sprites({ blend: NaN }), /blend: NaN/);
    assert.throws(() => field.sprites(0.4), /the options go in one object/);
});

test("running out of memory is an error, after which all goes on", () => {
    const field = new Field(text.replace('"count": 2', '"count": 1000000'));
    field.start("e");
    field.step();
    const copies = [];
    assert.throws(() => { for (;;) copies.push(field.copy()); }, { status: "no memory" });
    copies.forEach((copy) => copy.destroy());
    assert.equal(field.copy().hash, field.hash);
});
