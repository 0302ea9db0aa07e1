import { fromBase64, gunzip } from "../../bytes/packing";

// Unpacks the offline file's script. The file's policy allows it by its hash.
void gunzip(fromBase64(document.getElementById("packed-app")?.textContent ?? "")).then((bytes) => {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(bytes);
  document.body.append(script);
});
