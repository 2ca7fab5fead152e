import { extensionOf } from "../support/paths.ts";

const JUNK_FOLDERS =
  /^(__MACOSX|__pycache__|node_modules|venv|site-packages|CMakeFiles|cmake-build-.*)$/;

/** Recognises the files of editors and operating systems, and folders of third-party code. */
export const isJunk = (name: string): boolean =>
  name.startsWith(".") || JUNK_FOLDERS.test(name) || /^(Thumbs\.db|desktop\.ini)$/i.test(name);

/** VS Code saves a selection here to run it. It may be the work only if there is nothing else. */
export const isEditorsScratch = (path: string): boolean =>
  /(^|\/)tempCodeRunnerFile\.\w+$/i.test(path);

/** The usual names of a Python virtual environment. */
export const isEnvironmentName = (name: string): boolean => /^\.?venv$/.test(name);

const EXTENSIONS = {
  archive: "zip 7z rar tar tgz tbz tbz2 txz gz bz2 xz",
  document: "pdf doc docx odt rtf pages wps xps oxps ppt pptx odp one mht mhtml",
  link: "url webloc lnk desktop gdoc",
  /** Source in languages that courses teach and that are not built in. */
  language: `adb alg asm bas clj cob cs dart erl ex exs f f90 f95 fs go groovy hs jl jsx kt lisp lua
    m ml pas php pl por pp r rb rkt rs s scala scm swift tsx vb zig`,
  /** Media, spreadsheets, what compilers write, and scripts that build. */
  byproduct: `png jpg jpeg gif bmp webp heic tif tiff svg ico mp3 wav ogg mp4 mov mkv webm avi ttf otf
    xls xlsx ods exe o obj class jar pyc a so dll dylib lib gch pch sh bat cmd ps1`,
  /** The files of editors and build tools, and the reference in a pack. */
  project: `cbp depend layout dev win workspace iml sln vcxproj filters user pdb ilk idb tlog recipe
    ipch sdf ncb suo exp res manifest lastbuildstate ctxt bluej form mf gradle cmake mk d plist lock
    css play`,
  data: "csv dat json bin db sqlite pkl npy ser xml yaml yml toml ini cfg properties log map",
};

export type FileKind = keyof typeof EXTENSIONS;

const KINDS = new Map(
  Object.entries(EXTENSIONS).flatMap(([kind, extensions]) =>
    extensions.split(/\s+/).map((extension) => [`.${extension}`, kind as FileKind]),
  ),
);

/** Browsers add an extension to a notebook that they download. */
export const isNotebook = (path: string): boolean => /\.ipynb(\.json|\.txt)?$/i.test(path);

/** What a file's name says about it. If it says nothing, only the content can tell. */
export const kindOf = (path: string): FileKind | undefined =>
  isNotebook(path) ? undefined : KINDS.get(extensionOf(path));

/** These data files are kept even if no source names them. */
export const isUsualData = (path: string): boolean => /\.(txt|csv|dat|json)$/i.test(path);
export const isArchive = (path: string): boolean => kindOf(path) === "archive";
export const isZip = (path: string): boolean => extensionOf(path) === ".zip";

/** Removes the extension, and both parts of one such as `.tar.gz` or `.c.txt`. */
export const withoutExtension = (path: string): string =>
  path.replace(/(?<=[^/])\.(tar\.(gz|bz2|xz)|(c|cpp|py|java|js|ts)\.txt|[^./]*)$/i, "");
