"""Dodge a pattern with the arrow keys: python3 dodge.py [PATTERN.json]"""
import io
import sys
from functools import cache
from pathlib import Path

import graze
import pygame

field = graze.Field(Path(sys.argv[1] if len(sys.argv) > 1 else "pattern.json").read_bytes(), timeline=True)
field.set_player_hitbox(graze.circle(0, 0, 3))

pygame.init()
screen = pygame.display.set_mode((field.width, field.height))
font = pygame.font.Font(None, 28)
clock = pygame.time.Clock()
ship = pygame.Vector2(field.width / 2, field.height * 0.85)
hits = shield = 0
HULL = [pygame.Vector2(0, -12), pygame.Vector2(9, 9), pygame.Vector2(-9, 9)]


@cache
def sprite(index: int, variant: int, angle: int) -> pygame.surface.Surface:
    """A kind's picture if it has one, or else its shapes: outlines grown by a radius."""
    kind = field.kinds[index]
    if kind.image:
        picture = pygame.image.load(io.BytesIO(kind.image)).convert_alpha()
        return pygame.transform.rotate(pygame.transform.scale(picture, kind.image_size or picture.get_size()), -angle)
    reach = 1 + max(pygame.Vector2(point).length() + shape.radius for shape in kind.look for point in shape.points)
    picture = pygame.Surface((2 * reach, 2 * reach), pygame.SRCALPHA)
    for points, radius in kind.look:
        corners = [pygame.Vector2(point).rotate(angle) + pygame.Vector2(reach, reach) for point in points]
        for start, end in zip(corners, corners[1:] + corners[:1]):
            side = (end - start).normalize().rotate(-90) * radius if start != end else pygame.Vector2()
            pygame.draw.circle(picture, kind.color(variant), start, radius)
            pygame.draw.polygon(picture, kind.color(variant), [start + side, end + side, end, corners[0], start])
    return picture


while not pygame.event.get(pygame.QUIT):
    pygame.event.clear()
    keys = pygame.key.get_pressed()
    ship.x = min(max(ship.x + 3 * (keys[pygame.K_RIGHT] - keys[pygame.K_LEFT]), 0), field.width)
    ship.y = min(max(ship.y + 3 * (keys[pygame.K_DOWN] - keys[pygame.K_UP]), 0), field.height)

    shield = max(0, shield - 1)
    if any(event.type == "hit" for event in field.step(player=(ship.x, ship.y), shielded=shield > 0)):
        hits += 1
        shield = field.step_rate
        print("hit", hits, flush=True)

    screen.fill(field.background)
    pygame.draw.polygon(screen, "gray50" if shield else "gold", [ship + point for point in HULL])
    bodies = field.bodies()
    for kind, variant, angle, x, y, armed in zip(bodies.kind, bodies.variant, bodies.angle, bodies.x, bodies.y,
                                                 bodies.armed):
        image = sprite(kind, variant, round(angle) % 360 if field.kinds[kind].look_turns else 0)
        image.set_alpha(255 if armed else 60)
        screen.blit(image, image.get_rect(center=(x, y)))
    screen.blit(font.render(f"Hits: {hits}", True, "white"), (10, 10))
    pygame.display.flip()
    clock.tick(field.step_rate)
