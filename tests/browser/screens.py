DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 640}
LARGE_PHONE = {"width": 390, "height": 844}
LARGE_PHONE_ON_ITS_SIDE = {"width": 844, "height": 390}
SMALL_PHONE = {"width": 320, "height": 568}
PHONE_ON_ITS_SIDE = {"width": 640, "height": 360}


def fits_the_screen(page):
    return page.evaluate("document.documentElement.scrollWidth <= innerWidth")
