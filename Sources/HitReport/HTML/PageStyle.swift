/// The looks of the page around its pictures, and of the marks laid over them.
enum PageStyle {
  static let css: String = """
    :root {
      color-scheme: light dark;
      --page: #f6f8fa; --paper: #fff; --ink: #1f2328; --faint: #59636e; --line: #d1d9e0;
      --bad: #cf222e; --open: #8a5c00; --good: #1a7f37; --accent: #0550ae; --chosen: #ddf4ff;
      --mono: ui-monospace, "SF Mono", Menlo, Consolas, "Liberation Mono", monospace;
    }
    @media (prefers-color-scheme: dark) {
      :root {
        --page: #010409; --paper: #0d1117; --ink: #f0f6fc; --faint: #9ea7b3; --line: #30363d;
        --bad: #ff7b72; --open: #e3b341; --good: #56d364; --accent: #79c0ff; --chosen: #14304f;
      }
    }
    * { box-sizing: border-box; }
    [hidden] { display: none !important; }
    html { scroll-padding-top: 64px; }
    body {
      max-width: 1280px; margin: 0 auto; padding: 28px clamp(10px, 3vw, 32px) 64px;
      background: var(--page); color: var(--ink); overflow-wrap: anywhere;
      font: 14px/1.5 -apple-system, "Segoe UI", Helvetica, Arial, sans-serif;
    }
    h1, h2, p, ul, dl, dd, figure { margin: 0; padding: 0; }
    ul { list-style: none; }
    b { font-weight: 600; }
    small, .command, .details, .key, figcaption, dt, #shown, article > header p { color: var(--faint); }
    code, dd, .command { font: 12px/1.7 var(--mono); }
    :focus-visible { outline: 2px solid var(--accent); outline-offset: 1px; }
    .library { position: absolute; }

    h1 { font-size: 28px; }
    h1.passed { color: var(--good); }
    h1.failed { color: var(--bad); }
    .counts { margin-bottom: 8px; font-size: 16px; }
    .note { margin: 8px 0; padding: 8px 12px; border-left: 4px solid var(--open); background: var(--paper); }
    .obstacle { border-color: var(--bad); }
    .empty { margin-top: 24px; padding: 40px; border: 1px dashed var(--line); border-radius: 8px; text-align: center; }

    .filter {
      position: sticky; top: 0; z-index: 1; display: flex; gap: 12px; align-items: center;
      margin-top: 10px; padding: 10px 0; background: var(--page); white-space: nowrap;
    }
    .filter input {
      flex: 0 1 420px; min-width: 0; padding: 6px 10px; border: 1px solid var(--faint); border-radius: 6px;
      background: var(--paper); color: inherit; font: inherit;
    }
    .key { display: flex; flex-wrap: wrap; gap: 4px 14px; margin-top: 4px; font-size: 12px; }
    .key li { display: flex; gap: 5px; align-items: center; }

    article { margin-top: 16px; border: 1px solid var(--line); border-radius: 8px; background: var(--paper); }
    article > header { padding: 12px 16px; }
    article > header b { color: var(--ink); }
    article .verdict { margin-right: 6px; padding: 1px 9px; border: 1px solid; border-radius: 12px; }
    .regressed .verdict { color: var(--bad); }
    .undetermined .verdict { color: var(--open); }
    .accepted .verdict { color: var(--good); }
    h2 { margin-top: 6px; font-size: 17px; font-weight: 600; }
    h2::first-letter { text-transform: uppercase; }
    details { border-top: 1px solid var(--line); }
    summary { padding: 8px 16px; cursor: pointer; }
    summary:hover { background: var(--chosen); }
    summary small { margin-left: 6px; font-size: 12px; }
    dl { display: grid; grid-template-columns: max-content 1fr; gap: 2px 12px; padding: 0 16px 14px; font-size: 12px; }
    dd { user-select: all; -webkit-user-select: all; }

    .sides { display: flex; flex-wrap: wrap; gap: 12px 20px; padding: 4px 16px 12px; }
    figure { flex: 1 1 130px; min-width: 0; max-width: max-content; }
    figure > svg { display: block; max-width: 100%; max-height: 600px; font-size: 14px; cursor: crosshair; }
    figcaption, .readout { width: 0; min-width: 100%; font-size: 12px; }
    figcaption { padding: 0 3px 2px; }
    figcaption b { color: var(--ink); font-size: 14px; }
    .readout { display: block; min-height: 3.4em; padding: 2px 3px; }
    .target { fill: none; stroke: var(--accent); stroke-width: 3.5; }
    .culprit { fill: var(--bad); fill-opacity: .1; stroke: var(--bad); stroke-width: 4; stroke-dasharray: 12 5; }
    .target-tag { fill: var(--accent); }
    .culprit-tag { fill: var(--bad); }
    .tag { fill: var(--paper); font-size: 14px; font-weight: 600; text-anchor: middle; }
    .spot { fill: none; stroke: var(--ink); stroke-width: 2.2; }
    .spot-halo { fill: none; stroke: var(--paper); stroke-width: 6; stroke-linecap: round; }
    .lit { fill: var(--ink); fill-opacity: .13; fill-rule: evenodd; stroke: var(--ink); stroke-width: 1.5; }
    .cursor { fill: var(--ink); stroke: var(--paper); stroke-width: 2; }

    .views { flex: 1 1 300px; min-width: 0; display: flex; flex-direction: column; gap: 4px; }
    .views button {
      margin-left: 6px; padding: 0 8px; border: 1px solid var(--line); border-radius: 6px;
      background: none; color: var(--faint); font: inherit; font-size: 12px; cursor: pointer;
    }
    .views [aria-pressed=true] { border-color: var(--ink); color: var(--ink); font-weight: 600; }
    [role=tree] {
      position: relative; max-height: 590px; overflow: auto; padding: 4px 0; border: 1px solid var(--line);
      border-radius: 6px; font-size: 12px; white-space: nowrap; cursor: default;
    }
    [role=treeitem] { width: max-content; min-width: 100%; padding: 1px 8px 1px calc(var(--level) * 11px); }
    [role=treeitem] em { color: var(--open); }
    [role=treeitem][aria-selected=true] { background: var(--chosen); box-shadow: inset 3px 0 var(--ink); }
    mark { margin-right: 5px; padding: 0 5px; border-radius: 3px; background: var(--accent); color: var(--paper); }
    mark.is-culprit { background: var(--bad); }
    """
}
