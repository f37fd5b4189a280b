// Every address of the travel edition begins here. In a window, it becomes the shell, which keeps
// Python running while its frame goes from page to page. In that frame, it becomes the page.
//
// This file is in old JavaScript, so that a browser too old for the rest can still say so.
// biome-ignore-all lint/complexity/useArrowFunction: as above
// biome-ignore-all lint/complexity/useOptionalChain: as above
// biome-ignore-all lint/style/useTemplate: as above
(function () {
  var SKIP_THE_FRAME = "<template>"; // The rest of the file is only for the shell.
  var RETRY_MS = 5000;
  var site = JSON.parse(/** @type {HTMLElement} */ (document.getElementById("site")).innerHTML);
  var frame = /** @type {any} */ (window.frameElement);
  var shell = frame && frame.shell;

  /** @param {string} tag The language for it, or else for its first part: es-MX finds es. */
  function find(tag) {
    var wanted = tag.toLowerCase().replace("_", "-");
    var codes = Object.keys(site.words);
    var plain = codes.join().toLowerCase().split(",");
    return codes[plain.indexOf(wanted)] || codes[plain.indexOf(wanted.split("-")[0])];
  }

  /** The first that we have of the link's language, the one chosen before, and the browser's. */
  function chooseLanguage() {
    var named = find((/[?&]language=([\w-]+)/.exec(location.search) || ["", ""])[1]);
    /** @type {string[]} */
    var wishes = [].slice.call(navigator.languages || [navigator.language]);
    try {
      if (named) localStorage.language = named;
      wishes = (localStorage.language ? [localStorage.language] : []).concat(wishes);
    } catch (_) {
      // This browser has no storage.
    }
    return named || wishes.map(find).filter(Boolean)[0] || (shell ? shell.wanted : "en");
  }

  /** Firefox got modules in workers in 114, after the rest. Only then is `type` read. */
  function isTooOld() {
    var modules = false;
    var chrome = /Chrome\/(\d+)/.exec(navigator.userAgent);
    var options = Object.defineProperty({}, "type", {
      get: function () {
        modules = true;
        throw new Error("No worker is wanted yet.");
      },
    });
    try {
      new Worker("", options);
    } catch (_) {
      // The getter above threw.
    }
    var has = modules && window.WebAssembly && window.DecompressionStream;
    return !has || Boolean(chrome && Number(chrome[1]) < 112);
  }

  /** @param {string} page */
  function show(page) {
    document.open(); // It does nothing while this script runs.
    document.write(page);
    shell.follow(window);
  }

  /** @param {string} words They take the place of the page. */
  function tell(words) {
    var box = document.createElement("main");
    var text = box.appendChild(document.createElement("p"));
    box.id = "trouble";
    text.setAttribute("role", "alert");
    text.textContent = words;
    document.title = "Trouble";
    document.documentElement.lang = language;
    document.body.textContent = "";
    return document.body.appendChild(box);
  }

  /** Part of the site could not be downloaded. Say so, and start again once the host answers. */
  function tellOfLoss() {
    var again = tell(site.words[language].lost).appendChild(document.createElement("button"));
    again.textContent = site.words[language].again;
    again.onclick = function () {
      location.reload();
    };
    function retry() {
      fetch(location.href, { cache: "no-store" }).then(
        function (answer) {
          if (answer.ok) location.reload();
        },
        function () {},
      );
    }
    addEventListener("online", retry);
    setInterval(retry, RETRY_MS);
  }

  var language = chooseLanguage();
  var files = site.files;
  var page = shell && !site.isLost && shell.arrive(window, site.release, language);
  if (site.isLost) {
    document.write("<body>" + SKIP_THE_FRAME);
    tellOfLoss();
  } else if (typeof page === "string") show(page + SKIP_THE_FRAME);
  else if (frame && frame.name === "page" && !shell) {
    document.write(SKIP_THE_FRAME); // History restored the frame before the shell began.
  } else if (page) {
    document.write(SKIP_THE_FRAME);
    // Write it from this window's own timer, or the document would take the shell's address.
    page.then(function (/** @type {string} */ late) {
      setTimeout(function () {
        show(late);
        document.close();
      });
    });
  } else if (isTooOld()) {
    document.write("<body>" + SKIP_THE_FRAME);
    tell(site.words[language].tooOld);
  } else {
    document.documentElement.lang = language;
    document.write(
      [
        "<title>Trouble</title>",
        '<link rel="manifest" href="manifest.json">',
        '<link rel="apple-touch-icon" href="' + files + 'img/app-192.png">',
        '<link rel="stylesheet" href="' + files + 'css/travel/shell.css">',
        '<script type="module" id="start" src="' + files + 'js/offline/start.js"></script>',
      ].join(""),
    );
    // `start.js` sends this event too, for what it downloads itself.
    addEventListener(
      "error",
      function (event) {
        if (/** @type {Element} */ (event.target).id === "start") tellOfLoss();
      },
      true,
    );
  }
})();
