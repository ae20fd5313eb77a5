// Sends a component Unity's messages, in a script domain that is really unloaded. It obeys one command a line.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using PresetStudio;
using UnityEditor;
using UnityEngine;

static class Editor
{
    static void Main()
    {
        while (true)
        {
            AppDomain domain = AppDomain.CreateDomain("Scripts");
            var scene = (Scene)domain.CreateInstanceAndUnwrap(typeof(Scene).Assembly.FullName, nameof(Scene));
            if (!scene.RunUntilReload()) return;
            AppDomain.Unload(domain);
        }
    }
}

sealed class Scene : MarshalByRefObject
{
    readonly List<PresetBridge> bridges = new List<PresetBridge>();

    public bool RunUntilReload()
    {
        MonoBehaviour.Sibling = new Host();
        string command = "add";
        while (command != null && command != "reload")
        {
            if (command == "add") Send(AddBridge(), "OnEnable");
            if (command == "remove") Send(RemoveBridge(), "OnDisable");
            EditorApplication.isPaused = command == "pause";
            Frame();
            Console.WriteLine(command);
            Task<string> next = Task.Run(() => Console.ReadLine());
            while (command != "freeze" && !next.Wait(5)) Frame();
            command = next.Result;
        }
        while (bridges.Any()) Send(RemoveBridge(), "OnDisable");
        return command != null;
    }

    void Frame()
    {
        EditorApplication.update?.Invoke();
        if (Application.runInBackground && !EditorApplication.isPaused) bridges.ForEach(bridge => Send(bridge, "Update"));
    }

    PresetBridge AddBridge()
    {
        bridges.Add(new PresetBridge());
        return bridges.Last();
    }

    PresetBridge RemoveBridge()
    {
        PresetBridge oldest = bridges[0];
        bridges.RemoveAt(0);
        return oldest;
    }

    static void Send(PresetBridge bridge, string message) =>
        typeof(PresetBridge).GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic).Invoke(bridge, null);
}

/// <summary>Like Unity's own objects, it throws on any other thread. A preset called Endless never finishes loading.</summary>
sealed class Host : IPresetHost
{
    readonly Thread mainThread = Thread.CurrentThread;
    string save = "{}";

    public string Game => OnMainThread("Stand-in");
    public string Build => OnMainThread("1");
    public IReadOnlyList<string> Players => OnMainThread(new[] { "Ada" });
    public bool HasAuthority => OnMainThread(true);

    public Task<CapturedSave> Capture(int player) => Task.FromResult(new CapturedSave { Save = OnMainThread(save) });

    public Task Play(PlayRequest request)
    {
        save = OnMainThread(request.Save);
        return Task.Delay(request.Name == "Endless" ? Timeout.Infinite : 1);
    }

    T OnMainThread<T>(T value)
    {
        if (Thread.CurrentThread != mainThread) throw new InvalidOperationException("Not on the main thread.");
        return value;
    }
}
