// Remote Control reports nearly everything as status 400, so only the text tells its failures apart.

import { StudioError, type ErrorCode } from '#shared/base/errors'
import type { SourceOf } from '#shared/formats/project/sources'
import { quoteGame } from './live-game'

const SETTINGS_FILE = 'Config/DefaultRemoteControl.ini'

export interface UnrealCall {
  settings: SourceOf<'unreal'>
  functionName: string
}

interface KnownFailure {
  text: RegExp
  code: ErrorCode
  remedy: (call: UnrealCall) => string
}

const KNOWN_FAILURES: KnownFailure[] = [
  {
    text: /while saving or garbage collecting/,
    code: 'game-busy',
    remedy: () => 'Unreal is still saving or collecting garbage. Try again in a moment.',
  },
  {
    text: /does not exist on object/,
    code: 'refused',
    remedy: ({ settings, functionName }) =>
      `${settings.objectPath} has no function ${functionName}. Correct the source's "functions", or update the PresetStudio plugin. A Shipping build has none of them.`,
  },
  {
    text: /Object: .* does not exist/,
    code: 'refused',
    remedy: ({ settings }) =>
      `Unreal has no object ${settings.objectPath}. Enable the PresetStudio plugin, or correct the source's "objectPath": a library is at /Script/<Module>.Default__<class name without the U>.`,
  },
  {
    text: /is not allowed by remote control settings/,
    code: 'refused',
    remedy: ({ settings, functionName }) =>
      `${functionName} is not on Remote Control's allow-list. In ${SETTINGS_FILE}, under [/Script/RemoteControlCommon.RemoteControlSettings], add +CustomAllowedRemoteFunctionCalls=(ClassPath="${settings.objectPath.replace('Default__', '')}") and restart Unreal.`,
  },
  {
    text: /unavailable remotely/,
    code: 'refused',
    remedy: ({ functionName }) =>
      `${functionName} cannot be called remotely. Make it public and BlueprintCallable.`,
  },
  {
    text: /cannot be accessed remotely/,
    code: 'refused',
    remedy: ({ settings }) =>
      `Remote Control blocks ${settings.objectPath}. Point the source's "objectPath" at the PresetStudio library.`,
  },
  {
    text: /console commands remotely is not enabled/,
    code: 'refused',
    remedy: () =>
      'The source names a console command, which is switched off and could return no save. Point its "objectPath" and "functions" at the PresetStudio library.',
  },
  {
    text: /improperly formatted/,
    code: 'refused',
    remedy: ({ functionName }) =>
      `${functionName} does not take the parameters that the studio sends. Give it the signature that it has in the PresetStudio plugin.`,
  },
  {
    text: /route_handler_not_found/,
    code: 'no-game',
    remedy: ({ settings }) =>
      `Unreal listens on port ${settings.port}, but Remote Control does not. Enable the Remote Control API plugin, or correct the source's "port".`,
  },
]

/** An editor without the focus ticks about three times a second, and Remote Control reads 64 KB a tick. */
export const THROTTLE_REMEDY =
  'The Unreal editor slows down while another window has the focus: in Editor Preferences › General › Performance, turn off "Use Less CPU when in Background".'

export function remoteControlOff({ host, port }: SourceOf<'unreal'>): StudioError {
  return new StudioError(
    'no-game',
    `Nothing answers at ${host}:${port}. Start Unreal with the Remote Control API plugin enabled. A packaged or -game run also needs the flag -RCWebControlEnable, and in the editor WebControl.StartServer starts it.`,
  )
}

/** `body` is searched as text: Unreal does not escape its error messages, so it need not be JSON. */
export function unrealFailure(call: UnrealCall, status: number, body: string): StudioError {
  if (status === 401) return new StudioError('refused', passphraseRemedy(call.settings.passphraseEnv))
  const known = KNOWN_FAILURES.find(({ text }) => text.test(body))
  if (known) return new StudioError(known.code, known.remedy(call))
  const said = quoteGame(/"errorMessage"\s*:\s*"(.*)"/s.exec(body)?.[1] ?? body)
  return new StudioError(
    'refused',
    `Unreal answered ${call.functionName} with status ${status}${said && `: ${said}`}. Its Output Log may say more, under LogRemoteControl.`,
  )
}

function passphraseRemedy(variable: string | undefined): string {
  if (variable === undefined)
    return 'Unreal wants a passphrase. Put it in an environment variable, and name that in the source\'s "passphraseEnv".'
  return process.env[variable]
    ? `Unreal rejected the passphrase in ${variable}. It must be the passphrase itself, not the hash from ${SETTINGS_FILE}.`
    : `Unreal wants a passphrase, and ${variable} is not set.`
}
