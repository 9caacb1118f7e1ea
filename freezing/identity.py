"""How the program names itself to Windows and macOS."""

import re

from freezing import FOLDER, PROGRAM, ROOT, TITLE
from game import __version__

_COPYRIGHT = re.findall(r"Copyright .*", (ROOT / "LICENSE").read_text(encoding="utf-8"))[0]
_US_ENGLISH, _UTF_16 = 0x409, 1200

MAC_BUNDLE = {
    "bundle_identifier": f"game.{FOLDER}",
    "version": __version__,
    "info_plist": {
        "CFBundleVersion": __version__,
        "LSApplicationCategoryType": "public.app-category.card-games",
        # NumPy's wheels need it, and without NumPy the strong bots cannot think.
        "LSMinimumSystemVersion": "14.0",
        "NSHighResolutionCapable": True,
        "NSHumanReadableCopyright": _COPYRIGHT,
        # The Finder then offers Open With, and SDL reports the file as dropped on the window.
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Record, level or deck",
                "CFBundleTypeExtensions": ["json", "toml", "csv", "tsv"],
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Alternate",
            }
        ],
    },
}


def windows_version() -> object:
    # It can be imported on Windows only.
    from PyInstaller.utils.win32 import versioninfo as resource

    numbers = (*map(int, re.findall(r"\d+", __version__)[:3]), 0)
    texts = {
        "ProductName": TITLE,
        "FileDescription": TITLE,
        "ProductVersion": __version__,
        "FileVersion": __version__,
        "OriginalFilename": f"{PROGRAM}.exe",
        "LegalCopyright": _COPYRIGHT,
    }
    table = resource.StringTable(
        f"{_US_ENGLISH:04X}{_UTF_16:04X}", [resource.StringStruct(*item) for item in texts.items()]
    )
    return resource.VSVersionInfo(
        resource.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            resource.StringFileInfo([table]),
            resource.VarFileInfo([resource.VarStruct("Translation", [_US_ENGLISH, _UTF_16])]),
        ],
    )
