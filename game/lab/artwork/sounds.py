"""Writes every sound of the retro pack: `python -m game.lab.artwork.sounds`."""

from pathlib import Path

import soundfile  # type: ignore[import-untyped, import-not-found, unused-ignore]

from game.lab.artwork.cues import effects
from game.lab.artwork.synthesis import RATE, Signal
from game.lab.artwork.tight import tight
from game.lab.artwork.waltz import waltz
from game.shipped import ASSETS

FOLDER = ASSETS / "packs" / "retro" / "sounds"


def _write(file: Path, signal: Signal) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    channels = 1 if signal.ndim == 1 else signal.shape[1]
    with soundfile.SoundFile(file, "w", RATE, channels, compression_level=0.3) as ogg:
        # libsndfile's Vorbis encoder overflows the stack on one long write.
        for start in range(0, len(signal), RATE):
            ogg.write(signal[start : start + RATE])


def main() -> None:
    for old in FOLDER.glob("*/*.ogg"):
        old.unlink()
    for name, signal in effects():
        _write(FOLDER / f"{name}.ogg", signal)
    _write(FOLDER / "music.ogg", waltz())
    _write(FOLDER / "tight.ogg", tight())
    sizes = [file.stat().st_size for file in FOLDER.rglob("*.ogg")]
    print(f"Wrote {len(sizes)} files, {sum(sizes) / 1e6:.1f} MB, to {FOLDER}")


if __name__ == "__main__":
    main()
