"""Adds the licence of everything in a build: licences.py BUILD BUNDLED.JSON CACHE

It fails on a library whose licence it cannot find, so a new one is never shipped without.
"""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

# pygame-ce's wheels hold these libraries without their licences. Debian's packages have the texts.
IN_THE_WHEELS = {
    "sdl2": "libsdl2-2.0-0",
    "sdl2_image": "libsdl2-image-2.0-0",
    "sdl2_mixer": "libsdl2-mixer-2.0-0",
    "sdl2_ttf": "libsdl2-ttf-2.0-0",
    "asound": "libasound2",
    "brotlicommon": "libbrotli1",
    "brotlidec": "libbrotli1",
    "flac": "flac",
    "fluidsynth": "libfluidsynth3",
    "freetype": "libfreetype6",
    "harfbuzz": "libharfbuzz0b",
    "jpeg": "libjpeg62-turbo",
    "mpg123": "mpg123",
    "ogg": "libogg0",
    "opus": "libopus0",
    "opusfile": "libopusfile0",
    "png16": "libpng-dev",
    "portmidi": "libportmidi0",
    "sharpyuv": "libwebp7",
    "sndfile": "libsndfile1",
    "tiff": "libtiff6",
    "vorbis": "libvorbis0a",
    "vorbisenc": "libvorbis0a",
    "vorbisfile": "libvorbis0a",
    "wavpack": "libwavpack1",
    "webp": "libwebp7",
    "webpdemux": "libwebp7",
    "xmp": "libxmp4",
}
BUILT_IN = ("harfbuzz", "freetype")
"""Windows' SDL2_ttf has these inside it."""


def local(path: str) -> Path:
    """A path as Wine or Linux wrote it."""
    return Path(path.replace("\\", "/").removeprefix("Z:"))


def short_name(library: Path) -> str:
    return re.split(r"[-.]", library.name.lower().removeprefix("lib"))[0]


def from_debian(package: str, cache: Path) -> Path:
    """A package's copyright file, without installing the package."""
    kept = cache / "licences" / f"{package}.txt"
    if not kept.exists():
        with TemporaryDirectory() as folder:
            Path(folder).chmod(0o777)  # apt downloads as a user of its own.
            download = ["apt-get", "download", "-qq", package]
            if subprocess.run(download, cwd=folder).returncode:
                subprocess.run(["apt-get", "update", "-qq"], check=True)
                subprocess.run(download, cwd=folder, check=True)
            subprocess.run(["dpkg-deb", "-x", next(Path(folder).iterdir()), folder], check=True)
            kept.parent.mkdir(exist_ok=True)
            shutil.copy(Path(folder, "usr/share/doc", package, "copyright"), kept)
    return kept


def from_conda(library: Path, python: Path) -> list[Path]:
    for listing in python.glob("conda-meta/*.json"):
        package = json.loads(listing.read_bytes())
        if library.name.lower() in (Path(name).name.lower() for name in package["files"]):
            texts = Path(package["extracted_package_dir"], "info/licenses").rglob("*")
            return [text for text in texts if text.is_file()]
    return []


def from_the_system(library: Path) -> list[Path]:
    owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True)
    return list(Path("/usr/share/doc").glob(f"{owner.stdout.partition(':')[0]}/copyright"))


def texts_by_part(build: Path, listing: Path, cache: Path) -> dict[str, list[Path]]:
    bundled = json.loads(listing.read_bytes())
    python, packages = local(bundled["python"]), local(bundled["packages"])
    parts = {
        "python": [*python.glob("LICENSE*.txt"), *python.glob("lib/python3*/LICENSE.txt")],
        "pygame-ce": list(packages.rglob("pygame/docs/generated/LGPL.txt")),
        "pyinstaller": list(packages.rglob("pyinstaller-*.dist-info/**/COPYING.txt")),
        "fonts": list(build.glob("_internal/assets/fonts/*.txt")),
        # Debian's copyright files refer to these, and pygame's own font is under the GPL.
        "common-licenses": list(Path("/usr/share/common-licenses").iterdir()),
        "freesansbold": [from_debian("fonts-freefont-ttf", cache)],
    }
    parts |= {name: [from_debian(IN_THE_WHEELS[name], cache)] for name in BUILT_IN}
    for library in map(local, bundled["libraries"]):
        name = short_name(library)
        if library.is_relative_to(packages):
            parts[name] = [from_debian(IN_THE_WHEELS[name], cache)] if name in IN_THE_WHEELS else []
        elif not name.startswith("python"):
            parts[name] = from_conda(library, python) or from_the_system(library)
    return parts


def main() -> None:
    build, listing, cache = map(Path, sys.argv[1:])
    for part, texts in texts_by_part(build, listing, cache).items():
        if not texts:
            sys.exit(f"No licence was found for {part}.")
        (folder := build / "licences" / part).mkdir(parents=True)
        for text in texts:
            shutil.copyfile(text, folder / text.name)


if __name__ == "__main__":
    main()
