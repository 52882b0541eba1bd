import Foundation
import HitCore

extension Verb {
  static let completions: Verb = Verb(
    name: "completions", operands: "bash|zsh|fish",
    summary: "Print a script that completes commands and flags in a shell",
    examples: [("completions fish > ~/.config/fish/completions/hitreplay.fish", "Complete in fish")], options: []
  ) { invocation in
    let script = CompletionScript(program: invocation.program)
    switch invocation.arguments.operands {
    case ["bash"]: try Console.write(script.bash)
    case ["zsh"]: try Console.write(script.zsh)
    case ["fish"]: try Console.write(script.fish)
    default: throw invocation.arguments.misuse("name one shell")
    }
    return .success
  }
}

private struct CompletionScript {
  let program: String

  private var function: String { "_" + program.map { $0.isLetter || $0.isNumber ? String($0) : "_" }.joined() }

  var bash: String {
    let choices = Verb.all.flatMap { verb in
      verb.options.filter { !$0.choices.isEmpty }.map {
        "    '\(verb.name) \($0.name)') words='\($0.choices.joined(separator: " "))' ;;"
      }
    }
    let flags = Verb.all.map {
      "    '\($0.name) -'*) words='\(($0.options.map(\.name) + ["--help"]).joined(separator: " "))' ;;"
    }
    return """
      \(function)() {
        local current=${COMP_WORDS[COMP_CWORD]} words=
        case "${COMP_WORDS[1]} $current" in
      \(flags.joined(separator: "\n"))
        esac
        case "${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]}" in
      \(choices.joined(separator: "\n"))
          'completions completions') words='bash zsh fish' ;;
        esac
        [ "$COMP_CWORD" = 1 ] && words='\(Verb.all.map(\.name).joined(separator: " ")) --help --version'
        COMPREPLY=($(compgen -W "$words" -- "$current"))
      }
      complete -o default -F \(function) \(program.shellQuoted)

      """
  }

  var zsh: String {
    let cases = Verb.all.map { verb in
      let specifications = verb.options.map { option in
        let action =
          option.takesPath ? "_files" : option.choices.isEmpty ? " " : "(\(option.choices.joined(separator: " ")))"
        let value = option.value.map { ":\($0):\(action)" } ?? ""
        return "\(option.arity == .repeatable ? "*" : "")\(option.name)[\(option.help)]\(value)".shellQuoted
      }
      let operands = verb.name == Verb.completions.name ? "'1:shell:(bash zsh fish)'" : "'*:file:_files'"
      return "  \(verb.name)) _arguments \((specifications + [operands]).joined(separator: " \\\n      ")) ;;"
    }
    return """
      #compdef \(program)
      if (( CURRENT == 2 )); then
        local -a verbs=(\(Verb.all.map { "\($0.name):\($0.summary)".shellQuoted }.joined(separator: "\n    ")))
        _describe command verbs
        return
      fi
      shift words
      (( CURRENT-- ))
      case $words[1] in
      \(cases.joined(separator: "\n"))
      esac

      """
  }

  var fish: String {
    let complete = "complete -c \(program.shellQuoted)"
    let lines = Verb.all.flatMap { verb in
      ["\(complete) -f -n __fish_use_subcommand -a \(verb.name) -d \(verb.summary.shellQuoted)"]
        + verb.options.map { option in
          let value =
            option.value == nil ? "" : option.takesPath ? " -r" : " -x -a '\(option.choices.joined(separator: " "))'"
          return
            "\(complete) -n '__fish_seen_subcommand_from \(verb.name)' -l \(option.name.dropFirst(2))\(value) -d \(option.help.shellQuoted)"
        }
    }
    return (lines + ["\(complete) -f -n '__fish_seen_subcommand_from completions' -a 'bash zsh fish'", ""]).joined(
      separator: "\n")
  }
}
