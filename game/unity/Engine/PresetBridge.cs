using UnityEngine;

namespace PresetStudio
{
    /// <summary>
    /// Connects the IPresetHost on the same GameObject to Preset Studio. In a release build it is an empty
    /// component, so that no scene has a missing script.
    /// </summary>
    [DisallowMultipleComponent]
    public sealed class PresetBridge : MonoBehaviour
    {
// As in PresetStudio.Bridge.asmdef.
#if UNITY_EDITOR || (DEVELOPMENT_BUILD && UNITY_STANDALONE)
        // A process has one announcement, so a second copy of this object waits for the first to go.
        static PresetBridge owner;
        static Bridge.BridgeServer server;

        // Unity calls OnDisable before a domain reload, and OnEnable after it.
        void OnEnable()
        {
            // The game has no focus while somebody uses the studio.
            Application.runInBackground = true;
#if UNITY_EDITOR
            UnityEditor.EditorApplication.update += UpdateWhilePaused;
#endif
        }

        void OnDisable()
        {
#if UNITY_EDITOR
            UnityEditor.EditorApplication.update -= UpdateWhilePaused;
#endif
            if (owner != this) return;
            server.Dispose();
            server = null;
            owner = null;
        }

        // Listening begins here, when the host has had its Awake and Start.
        void Update()
        {
            if (server == null) Listen();
            if (owner == this) server.Update();
        }

#if UNITY_EDITOR
        void UpdateWhilePaused()
        {
            if (UnityEditor.EditorApplication.isPaused) Update();
        }
#endif

        void Listen()
        {
            try
            {
                if (!TryGetComponent(out IPresetHost host)) throw new MissingComponentException("No script on its GameObject implements IPresetHost.");
                server = new Bridge.BridgeServer(host);
                owner = this;
            }
            catch (System.Exception error)
            {
                Debug.LogError($"The Preset Studio bridge did not start: {error}", this);
                enabled = false;
            }
        }
#endif
    }
}
