// Dodge pattern.json with the arrow keys.
import * as Phaser from "phaser";
import { Field, circle } from "graze";

const field = new Field(await (await fetch("pattern.json")).arrayBuffer(), { timeline: true });
field.setPlayerHitbox(circle(0, 0, 3));

class Dodge extends Phaser.Scene {
    hits = 0;
    shield = 0;
    owed = 0;

    create() {
        this.ship = this.add.triangle(field.width / 2, field.height * 0.85, 9, 0, 18, 21, 0, 21, 0xffd700);
        this.pen = this.add.graphics();
        this.label = this.add.text(10, 10, "Hits: 0");
        this.keys = this.input.keyboard?.createCursorKeys();
    }

    /** The field takes fixed steps, whatever the screen's rate.
     * @param {number} _time @param {number} milliseconds */
    update(_time, milliseconds) {
        const { ship, pen, keys } = this;
        if (!ship || !pen || !keys)
            return;
        for (this.owed += Math.min(milliseconds, 250) * field.stepRate / 1000; this.owed >= 1; --this.owed) {
            ship.x = Phaser.Math.Clamp(ship.x + 3 * (+keys.right.isDown - +keys.left.isDown), 0, field.width);
            ship.y = Phaser.Math.Clamp(ship.y + 3 * (+keys.down.isDown - +keys.up.isDown), 0, field.height);
            this.shield = Math.max(0, this.shield - 1);
            if (field.step({ player: ship, shielded: this.shield > 0 }).some((event) => event.type === "hit")) {
                this.shield = field.stepRate;
                this.label?.setText(`Hits: ${++this.hits}`);
                console.log("hit", this.hits);
            }
        }
        ship.setAlpha(this.shield > 0 ? 0.4 : 1);
        drawBodies(pen.clear());
    }
}

/** Each shape is an outline grown by a radius.
 * @param {Phaser.GameObjects.Graphics} pen */
function drawBodies(pen) {
    const bodies = field.bodies();
    for (let i = 0; i < bodies.length; ++i) {
        const kind = field.kinds[bodies.kind[i]];
        const { rgb, alpha } = kind.colors[bodies.variant[i] % kind.colors.length];
        const opacity = bodies.armed[i] ? alpha : 0.25;
        const turn = kind.lookTurns ? Phaser.Math.DegToRad(bodies.angle[i]) : 0;
        const centre = { x: bodies.x[i], y: bodies.y[i] };
        for (const { points, radius } of kind.look) {
            const corners = points.map(([x, y]) => new Phaser.Math.Vector2(x, y).rotate(turn).add(centre));
            pen.fillStyle(rgb, opacity).lineStyle(2 * radius, rgb, opacity);
            if (corners.length > 2)
                pen.fillPoints(corners, true);
            else if (corners.length === 2)
                pen.strokePoints(corners);
            if (radius > 0)
                corners.forEach(({ x, y }) => pen.fillCircle(x, y, radius));
        }
    }
}

new Phaser.Game({ width: field.width, height: field.height, backgroundColor: field.background.rgb, scene: Dodge });
