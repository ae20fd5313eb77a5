// As much of Unity's API as the package uses, after its scripting reference.

using System;

namespace UnityEngine
{
    public class Object
    {
        public static void Destroy(Object target) { }
    }

    public class MonoBehaviour : Object
    {
        public static object Sibling;
        public bool enabled = true;

        public bool TryGetComponent<T>(out T component)
        {
            component = Sibling is T ? (T)Sibling : default(T);
            return Sibling is T;
        }
    }

    public sealed class DisallowMultipleComponent : Attribute { }

    public class MissingComponentException : SystemException
    {
        public MissingComponentException(string message) : base(message) { }
    }

    public static class Application
    {
        public static bool runInBackground;
    }

    public static class Debug
    {
        public static void LogError(object message, Object context) => Console.Error.WriteLine(message);
    }

    public sealed class Texture2D : Object
    {
        public Texture2D(int width, int height) { }
    }

    public static class ImageConversion
    {
        public static bool LoadImage(this Texture2D texture, byte[] data) => true;
    }
}

namespace UnityEditor
{
    public static class EditorApplication
    {
        public delegate void CallbackFunction();

        public static CallbackFunction update;
        public static bool isPaused;
    }
}
