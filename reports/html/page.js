const form = document.getElementById("filters");
const sites = [...document.getElementById("sites").children];

function filter() {
  const { text, ...choices } = Object.fromEntries(new FormData(form));
  for (const site of sites) {
    const fits = ([name, value]) => !value || site.dataset[name].split(" ").includes(value);
    const mentions = site.textContent.toLowerCase().includes(text.toLowerCase());
    site.hidden = !(mentions && Object.entries(choices).every(fits));
  }
  const shown = sites.filter((site) => !site.hidden).length;
  form.querySelector("output").textContent = `${shown} of ${sites.length} sites`;
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
