import pytest

from game.look.lettering.direction import stretches
from game.shipped import ASSETS
from game.ui.rehearsal.phone_player import CHROMIUM, HOST, chromium
from tests.web.phones import Phone

TEXTS = [
    "Ali علي 2",
    "علي: 12, שרה: 7.",
    "علي ح. wins",
    "علي (الكبير)!",
    "25 سم",
    "ג'ורג' & שרה's turn",
    "علی\u200cرضا, 𞤀𞤣 and Оля",
]


def test_a_name_is_kept_whole_and_its_phone_hears_what_the_laptop_cannot_draw(party, installed_fonts):
    phone = Phone(party, "ሰ\tعلی\u200cرضا\n")
    assert phone.guest.person.name == "ሰ علی\u200cرضا"
    assert "no font for ሰ," in phone.screen["note"]
    assert "no font" not in Phone(party, "Оля").screen["note"]


@pytest.mark.skipif(not CHROMIUM, reason="needs the program chromium")
def test_the_page_isolates_the_same_stretches_as_the_window_and_pastes_on_one_line():
    def serve(route):
        name = route.request.url.rpartition("/")[2]
        route.fulfill(path=ASSETS / "phone" / name) if name else route.fulfill(
            content_type="text/html", body=""
        )

    with chromium() as browser:
        page = browser.new_page()
        page.route("**/*", serve)
        page.goto(f"http://{HOST}/")
        shown, pasted = page.evaluate(
            """async (texts) => {
              const { h, patch } = await import("/dom.js");
              const { naming } = await import("/lobby.js");
              const screen = { title: "", choices: [], field: "Name", longest: 24 };
              patch(document.body, [naming(screen, {}), ...texts.map((text) => h("p.told", {}, text))]);
              const field = document.querySelector("input");
              const clipboardData = new DataTransfer();
              clipboardData.setData("text", "Kari\\tNord\\r\\nmann");
              field.focus();
              field.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
              const rtl = (line) => [...line.querySelectorAll("[dir=rtl]")].map((each) => each.textContent);
              const lines = [...document.querySelectorAll(".told")];
              return [lines.map((line) => [line.textContent, rtl(line)]), field.value];
            }""",
            TEXTS,
        )
    assert shown == [[text, [each[0] for each in stretches(text)]] for text in TEXTS]
    assert pasted == "Kari Nord mann"
