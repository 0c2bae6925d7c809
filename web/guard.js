// A classic script, since it speaks up exactly where modules do not run. For the same
// reason it cannot use the locales, and says everything in both languages.
(() => {
  const fromFile =
    "This page cannot run from a file. Run “python build.py serve” and open the address that it prints.\n本页面不能直接从文件打开。请运行“python build.py serve”，再访问它显示的网址。";
  const unbuilt =
    "This is the source, which must be built first. Run “python build.py” and publish the folder dist. On GitHub Pages, set Settings → Pages → Source to “GitHub Actions”.\n这是源代码，需要先构建。请运行“python build.py”，再发布 dist 文件夹。使用 GitHub Pages 时，请把 Settings → Pages → Source 设为“GitHub Actions”。";
  const unknown =
    "The page could not start. Check the connection and reload, or use a newer browser (Chrome 112, Firefox 119 or Safari 16.4).\n页面无法启动。请检查网络后刷新，或换用较新的浏览器（Chrome 112、Firefox 119 或 Safari 16.4 以上）。";
  // The build renames the folder.
  const isBuilt = !document.querySelector('script[src="web/guard.js"]');
  const problem = location.protocol === "file:" ? fromFile : isBuilt ? unknown : unbuilt;

  // Modules have run by the time of "load", and main.js leaves this mark.
  addEventListener("load", () => {
    const alert = document.getElementById("alert");
    if (!alert || "started" in document.documentElement.dataset) return;
    document.documentElement.dataset.state = "failed";
    alert.textContent = problem;
  });
})();
