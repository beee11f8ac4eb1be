"""Inputs of shapes that the main workloads lack. Each function writes one, of size `n`, into `folder`."""

import json
import math
import random
import shutil
import struct
from collections.abc import Iterable, Iterator
from pathlib import Path

import make_scenes
from make_scenes import block, checker_png, render_pass, write

EXAMPLES = Path(__file__).resolve().parent.parent / "examples"
PIXELS = list(block("projection-matrix", "ortho = 0 1280 720 0 -1 1"))
SPACE = [*block("projection-matrix", "perspective-degree = 45 window-ratio 0.1 5000"),
         *block("view-matrix", "look-at = 640 360 900 640 360 0")]
SPIN = list(block("logic-component", "rotate-logic 40 0 0 1"))
rng = random.Random(7)


def somewhere(*more: str) -> Iterator[str]:
    return block("transform-component", f"translate {rng.randrange(20, 1240)} {rng.randrange(20, 680)}", more)


def texture(folder: Path, index: int, side: int = 32) -> Iterator[str]:
    write(folder / f"{index}.png", checker_png(rng, side))
    return block("texture", f"id = TEX{index}", f"filename = {index}.png",
                 "mipmap = false", "min-filter = linear", "mag-filter = linear")  # glslScene has no defaults.


def shader(folder: Path, index: int, vertex: str = make_scenes.SPRITE_VERT) -> Iterator[str]:
    write(folder / "shaders/sprite.vert", vertex)
    write(folder / f"shaders/{index}.frag", make_scenes.SPRITE_FRAG.replace("* tint", f"* tint + {index}.0 / 999.0"))
    return make_scenes.shader(f"S{index}", "sprite", str(index), ["mat4 mvp = mvp-matrix", "sampler2D image = 0"])


def drawn(mesh: str = "QUAD0", image: int = 0, program: int = 0) -> list[str]:
    return [*block("texture-component", f"tex-id-unit-0 = TEX{image}"),
            *block("shader-component", f"shader-program-id = S{program}"),
            *block("mesh-component", f"mesh-id = {mesh}")]


def project(folder: Path, entities: Iterable[Iterable[str]], *resources: Iterable[str], depth: bool = False) -> None:
    """Beside `resources` it has TEX0, S0 and QUAD0."""
    common = [texture(folder, 0), shader(folder, 0), make_scenes.quad_mesh(0, rng)]
    make_scenes.write_project(folder, make_scenes.GL_CORE, (line for each in (*common, *resources) for line in each),
                              block("scene", "id = MAIN", *entities),
                              render_pass("default", "MAIN", SPACE if depth else PIXELS, depth=depth))


def still(folder: Path, n: int) -> None:
    project(folder, (block("entity", somewhere(), drawn()) for _ in range(n)))


def moving(folder: Path, n: int) -> None:
    project(folder, (block("entity", SPIN, somewhere(), drawn()) for _ in range(n)))


def chains(folder: Path, n: int) -> None:
    """Each is 200 entities deep."""
    link = list(block("entity", block("transform-component", "translate 2 0", "rotate-degree 2"), drawn()))
    chain = ["\t" * depth + line for depth in range(200) for line in link]
    project(folder, (block("entity", SPIN, somewhere(), chain) for _ in range(max(1, n // 200))))


def meshes(folder: Path, n: int) -> None:
    project(folder, (block("entity", somewhere(), drawn(f"QUAD{i}")) for i in range(n)),
            *(make_scenes.quad_mesh(i, rng) for i in range(1, n)))


def textures(folder: Path, n: int) -> None:
    project(folder, (block("entity", somewhere(), drawn(image=rng.randrange(n))) for _ in range(5 * n)),
            *(texture(folder, i, rng.randrange(16, 48)) for i in range(1, n)))


def shaders(folder: Path, n: int) -> None:
    project(folder, (block("entity", somewhere(), drawn(program=rng.randrange(n))) for _ in range(20 * n)),
            *(shader(folder, i) for i in range(1, n)))


def grids(folder: Path, n: int, side: int) -> None:
    grid = block("mesh", "id = GRID", block("vertex-layout", "x y z s0 t0 r g b"),
                 block(f"triangle-mesh {side} {side}", "0 0 0 0 0 1 1 1", "30 0 9 1 0 0 0 0", "0 30 9 0 1 0 0 0"))
    turned = (somewhere(f"rotate-degree {rng.randrange(360)} 1 1 0") for _ in range(n))
    project(folder, (block("entity", SPIN, place, drawn("GRID")) for place in turned), grid, depth=True)


def unbatchable(folder: Path, n: int) -> None:
    still(folder, n)
    write(folder / "shaders/sprite.vert", make_scenes.SPRITE_VERT.replace("= color", "= color * float(gl_VertexID)"))


def large_texture(folder: Path, n: int) -> None:
    """Of n pixels, alternating with a small one."""
    project(folder, (block("entity", somewhere("scale 9 9"), drawn(image=i % 2)) for i in range(100)),
            texture(folder, 1, math.isqrt(n)))


def live_text(folder: Path, n: int) -> None:
    words = " ".join("".join(rng.choices("etaoinshrdlu", k=5)) for _ in range(n // 6))
    project(folder, [block("entity", block("text-component", f'text = "{{frame}} {words}"', "wrap = 1280"))])


def sprites(folder: Path, n: int, *more: str, atlas_filter: str = "nearest", pose: str = "scale 1 1") -> None:
    write(folder / "sheet.png", checker_png(rng, 16))
    write(folder / "sheet.gorilla", "[Texture]\nfile sheet.png\n[Sprites]\nall 0 0 16 16\n")
    sprite = list(block("sprite-component", "atlas-id = SHEET", "sprite = all"))
    project(folder, (block("entity", somewhere(pose), more, sprite) for _ in range(n)),
            block("atlas", "id = SHEET", "filename = sheet.gorilla", f"filter = {atlas_filter}"))


def game(folder: Path, n: int) -> None:
    """The example game's harbour, with n more cats that pace."""
    shutil.copytree(EXAMPLES / "lantern", folder)
    with (folder / "data/maps/harbour.bmap").open("a") as out:
        out.writelines(f"cat {rng.randrange(30)} {rng.randrange(25)}\n" for _ in range(n))


def four_players(folder: Path, n: int) -> None:
    game(folder, n)
    write(folder / "world.tml", "players = 4\nscreen-size = 320 180\n")
    write(folder / "join.replay", "".join(f"{2 * i} pad {i} 1 0 0\n{2 * i + 1} pad {i} 0 0 0\n" for i in range(1, 5)))


def timeline(folder: Path, n: int) -> None:
    """2,000 tinted entities, and a replay that moves the mouse once in its n frames."""
    make_scenes.make_entities(folder, 7, 2000, tinted=True)
    write(folder / "mouse.replay", f"{n // 2} mouse 5 5\n")


def projects(folder: Path, n: int) -> None:
    for i in range(n):
        still(folder / str(i), 10)


def images(folder: Path, n: int) -> None:
    for i in range(n):
        write(folder / f"{i}.png", checker_png(rng, rng.randrange(8, 48)))


def atlas(folder: Path, n: int) -> None:
    write(folder / "sheet.png", checker_png(rng, 256))
    lines = (f"s{i} {rng.randrange(240)} {rng.randrange(240)} 16 16\n" for i in range(n))
    write(folder / "sheet.gorilla", "[Texture]\nfile sheet.png\n[Sprites]\n" + "".join(lines))


def model(folder: Path, n: int) -> None:
    points = "".join(f"v {i % 100} {i // 100} {rng.random():.4f}\n" for i in range(n + 101))
    write(folder / "model.obj", points + "".join(f"f {i} {i + 1} {i + 100}\n" for i in range(1, n + 1)))
    project(folder, [block("entity", drawn("MODEL"))], block("mesh", "id = MODEL", "filename = model.obj"))


def level(folder: Path, n: int) -> None:
    """Of n colour triggers."""
    triggers = (f"1,899,2,{30 * i},3,15,7,{rng.randrange(256)},10,0.5,23,{rng.randint(1, 99)};" for i in range(n))
    write(folder / "level.txt", "kS38,1_40_2_125_3_255_6_1000|;" + "".join(triggers))


def functions(n: int) -> str:
    """GLSL: a library of n functions, of which a picture uses few."""
    return "".join(f"float f{i}(vec2 p) {{ float s; s += sin(p.x * {i}.0); return s + p.y; }}\n" for i in range(n))


def bare_shader(folder: Path, n: int) -> None:
    for i in range(0, n, 10):
        write(folder / f"lib/{i}.glsl", functions(10).replace("float f", f"float f{i}_"))
    includes = "".join(f'#include "lib/{i}.glsl"\n' for i in range(0, n, 10))
    write(folder / "a.frag", includes + "void main() { gl_FragColor = vec4(f0_0(gl_FragCoord.xy)); }\n")


def shadertoy(folder: Path, n: int) -> None:
    image = "void mainImage(out vec4 color, vec2 at) { color = vec4(f0(at)); }"
    passes = [{"type": kind, "name": kind, "code": code, "inputs": [], "outputs": []}
              for kind, code in (("common", functions(n)), ("image", image))]
    write(folder / "toy.json", json.dumps({"Shader": {"renderpass": passes}}))


def isf(folder: Path, n: int) -> None:
    """With n inputs."""
    header = json.dumps({"INPUTS": [{"NAME": f"k{i}", "TYPE": "float", "DEFAULT": 0.001} for i in range(n)]})
    total = "".join(f"sum += k{i};\n" for i in range(n))
    write(folder / "a.fs", f"/*{header}*/\nvoid main() {{\nfloat sum = 0.0;\n{total}gl_FragColor = vec4(sum);\n}}\n")


def bmfont(folder: Path, n: int) -> None:
    """With n glyphs, and as many kerning pairs."""
    write(folder / "sheet.png", checker_png(rng, 256))
    head = 'info size=8\ncommon lineHeight=9 base=8 scaleW=256 scaleH=256 pages=1\npage id=0 file="sheet.png"\n'
    glyphs = (f"char id={32 + i} x={i % 248} y={i % 241} width=8 height=8 xoffset=0 yoffset=0 xadvance=8 page=0\n"
              for i in range(n))
    pairs = (f"kerning first={32 + i} second={32 + rng.randrange(n)} amount=-1\n" for i in range(n))
    write(folder / "font.fnt", head + "".join(glyphs) + "".join(pairs))


def gltf(folder: Path, n: int) -> None:
    """Of n nodes, each with the same triangle."""
    write(folder / "model.bin", struct.pack("<9f", 0, 0, 0, 9, 0, 0, 0, 9, 0))
    write(folder / "model.gltf", json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": list(range(n))}],
        "nodes": [{"mesh": 0, "translation": [rng.randrange(1280), rng.randrange(720), 0]} for _ in range(n)],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "model.bin", "byteLength": 36}]}))
    project(folder, [block("entity", drawn("MODEL"))], block("mesh", "id = MODEL", "filename = model.gltf"))
