version: 1
table: repeating-keys
description: >-
  Collections that a library gives, and the keys that their elements are known to share.
columns:
  key:
    description: >-
      A regular expression for the key: a field in lower case, a position, nothing for the element itself, or a
      formula in which `_` is the element.
    type: string
  why:
    description: Why it repeats, as a clause.
    type: string
  written-with:
    description: A regular expression that the call's text must match.
    type: string
  only-if-it-throws:
    description: To keep one of those that repeat is usual here, so only a map that throws is wrong.
    type: boolean
rows:
  - language: java
    call: [.getMethods, .getDeclaredMethods]
    key: name
    why: overloads share a method's name
    only-if-it-throws: true
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/Class.html#getDeclaredMethods()
  - language: java
    call: .getCookies
    key: name
    why: a request can carry two cookies of one name, for different paths
    only-if-it-throws: true
    source: https://www.rfc-editor.org/rfc/rfc6265#section-4.2.2
  - language: java
    call: .split
    written-with: &query '\(\s*["'']&["'']\s*\)$'
    key: &first '0|_\.[sS]plit\(.*\)(\.0|\[0\])|_\.[sS]ubstring\(0,.*'
    why: a query string can repeat a parameter
    only-if-it-throws: true
    source: https://url.spec.whatwg.org/#urlencoded-parsing
  - language: java
    call: .split
    written-with: '\(\s*"( |\\\\[sW]\+?)"\)$'
    key: ''
    why: a text can repeat a word
    only-if-it-throws: true
    source: https://docs.oracle.com/en/java/javase/21/docs/api/java.base/java/lang/String.html#split(java.lang.String)
  - language: csharp
    call: .Split
    written-with: *query
    key: *first
    why: a query string can repeat a parameter
    only-if-it-throws: true
    source: https://url.spec.whatwg.org/#urlencoded-parsing
  - language: csharp
    call: .GetMethods
    key: name
    why: overloads share a method's name
    only-if-it-throws: true
    source: https://learn.microsoft.com/en-us/dotnet/api/system.type.getmethods
  - language: csharp
    call: [.GetTypes, .GetExportedTypes]
    key: name
    why: types in different namespaces can share a name
    only-if-it-throws: true
    source: https://learn.microsoft.com/en-us/dotnet/api/system.reflection.assembly.gettypes
  - language: csharp
    call: Process.GetProcesses
    key: processname
    why: a program can run more than once
    source: https://learn.microsoft.com/en-us/dotnet/api/system.diagnostics.process.getprocesses
  - language: csharp
    call: .Claims
    key: type
    why: a user can have several claims of one type, such as roles
    source: https://learn.microsoft.com/en-us/dotnet/api/system.security.claims.claimsprincipal.findall
  - language: csharp
    call: [Directory.GetFiles, Directory.EnumerateFiles]
    written-with: '^[^,]*$'
    key: Path\.GetFileNameWithoutExtension\(_\)
    why: files can differ in their extension alone
    only-if-it-throws: true
    source: https://learn.microsoft.com/en-us/dotnet/api/system.io.directory.getfiles
  - language: python
    call: [.walk, .iter_attachments, .iter_parts]
    imports: [email]
    key: filename
    why: &sender the sender of a mail chooses its parts' file names, and may give none
    source: https://docs.python.org/3/library/email.message.html#email.message.EmailMessage.get_filename
  - language: javascript
    call: .attachments
    imports: [mailparser]
    key: filename
    why: *sender
    source: https://nodemailer.com/extras/mailparser/
  - language: ruby
    call: mail.attachments
    key: filename
    why: *sender
    source: https://guides.rubyonrails.org/action_mailbox_basics.html
  - language: python
    call: psutil.process_iter
    key: (info)?name
    why: a program can run more than once
    source: https://psutil.readthedocs.io/en/latest/#psutil.process_iter
